package solve.cops.cases;

import solve.cops.CityMap;
import solve.cops.io.CopsInput;

/** A case that the suite may take. Its robber is a word that {@link StoredCase} knows. */
record Candidate(String name, CityMap map, String robber) {
  CopsInput input() {
    return StoredCase.parse(text());
  }

  String text() {
    int n = map.corners();
    StringBuilder text = new StringBuilder(robber).append(' ');
    for (int digit : n < 63 ? new int[] {n} : new int[] {63, 0, n / 64, n % 64}) {
      text.append((char) ('?' + digit));
    }
    int[] digits = new int[(n * (n - 1) / 2 + 5) / 6];
    for (int v = 1, bit = 0; v < n; v++) {
      for (int u = 0; u < v; u++, bit++) {
        digits[bit / 6] |= map.hasAlley(u, v) ? 32 >> (bit % 6) : 0;
      }
    }
    for (int digit : digits) {
      text.append((char) ('?' + digit));
    }
    return text.append('\n').toString();
  }
}
