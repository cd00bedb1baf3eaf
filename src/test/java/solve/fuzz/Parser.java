package solve.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import solve.Samples;
import solve.TestAccess;

/** Each parser of ours, with the commands that reach it and some good input to start from. */
enum Parser {
  MATRIX("cops", "2\n0 1\n1 0\n1\n0 0 1\n1 0 0\n", "Input:\r\n3 011 101 110"),
  EDGES(
      "cops --format edges", "4 3\n0 1\n1 2\n2 3\n", "3 2\n0 1  1 2\n# end", "T\n3 2\n1 2\n2 3\n"),
  GRAPH6("cops --format graph6", ">>graph6<<DQc\n# next\nDhc\n~??@\n", ">>sparse6<<:Fa@x^\n?\n"),
  SIZELESS("cops", "0 1 0\n1 0 1\n0 1 0\n", "# a\n0.0e+00,1.000e+00\n1.,0.0\n", "01\n10\n"),
  ADJLIST(
      "cops --format adjlist",
      "# g\n1: 2 5\n2 : 1 3;\n7\n",
      "0 1 {}\n1 2 {'weight': 3}\n",
      "Graph 1, order 3.\n0 : 1\n 2;\n1 : 0; # a\n2 : 0;\n"),
  DIMACS("cops --format dimacs", "c g\np edge 3 2\nn 1 5\ne 1 2\nc\ne 3 2\n", "p tw 3 1\n1 2\n"),
  NUMBER_PROOF(
      "cops --format edges samples/proofs/cop-number/no-haven.edges --cop-number --verify -",
      Samples.read("samples/proofs/cop-number/no-haven.proof"),
      "solve-proof 1 cop-number\nanswer 2\nrule robber-must-move\npiece 0 2\nmove 3 3 / 0 5 / 1 2 4\nstart 3 4\nhaven 0 1 2 3 4 5\n"),
  MOVES("cops --interactive", "4\n0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0\n2\n3\n"),
  FIELD("juggernaut --time-limit 1", "3\n1 0 1\n0 2 0\n0 0 1\n", "\ufeff2,20;01"),
  CORRIDOR(
      "surveil",
      "3\nT X S\nX X X\nS X X\n",
      "```\n1번\n--\n\"1\"\nＸ\n```",
      "예제 1\n2\u00a0tx\u3000os"),
  FIELD_PROOF(
      "juggernaut samples/extended/juggernaut/many-legions-in-rows.in --verify -",
      Samples.read("samples/proofs/many-legions-in-rows.proof")),
  MAP_PROOF(
      "cops samples/extended/cops/square-robber-cannot-wait.in --verify -",
      Samples.read("samples/proofs/square-robber-cannot-wait.proof")),
  CORRIDOR_PROOF(
      "surveil samples/surveil/statement-hidden.in --verify -",
      Samples.read("samples/proofs/statement-hidden.proof"),
      "solve-proof 1 surveil\nanswer NO\nsight 0 4 0 1\nsight 3 1 0 1\nadjacent full\n");

  final List<String> seeds;
  private final List<TestAccess.Prepared> commands;

  Parser(String command, String... seeds) {
    this.seeds = List.of(seeds);
    commands = List.of(TestAccess.prepare(command), TestAccess.prepare(command + " --strict"));
  }

  /** Throws unless each command answers, or refuses in one printable line that names a line. */
  void mustAnswerOrRefuse(byte[] input) {
    for (TestAccess.Prepared command : commands) {
      var out = new ByteArrayOutputStream();
      var err = new ByteArrayOutputStream();
      int status = command.run(new ByteArrayInputStream(input), out, err);
      String message = err.toString(UTF_8);
      boolean sound =
          switch (status) {
            case 0 ->
                message.matches(
                        this == ADJLIST ? "cops: read .*\n" : "(cops: the corners count .*\n)?")
                    && (out.size() > 0 || this == GRAPH6);
            case 1 ->
                message.isEmpty() && out.toString(UTF_8).matches("(FAIL|REJECTED)\n\\P{Cntrl}+\n");
            case 2 ->
                message.matches(
                    "(cops|juggernaut|surveil): (line \\d+|not a certificate): \\P{Cntrl}{5,300}\n");
            case 3 -> message.contains("raise --time-limit");
            default -> false;
          };
      if (!sound) {
        throw new AssertionError("status " + status + ": " + message);
      }
    }
  }
}
