package solve.cops.team;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cops' vertices, ascending, as a key of a map. The hash of a list would be the same for
 * hundreds of teams, since its multiplier of 31 is small beside the number of vertices.
 */
public record Team(int[] cops) {
  static Team of(int[] unsorted) {
    int[] sorted = unsorted.clone();
    Arrays.sort(sorted);
    return new Team(sorted);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Team team && Arrays.equals(cops, team.cops);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int cop : cops) {
      hash = (hash + cop) * 0x9E3779B1;
    }
    return hash;
  }
}
