package solve.judge;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An input file and what belongs to it.
 *
 * @param expected the file with its answer, if there is one
 * @param problem its problem, if anything names one
 */
public record Case(Path input, @Nullable Path expected, @Nullable Problem<?> problem) {}
