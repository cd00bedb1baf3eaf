/**
 * Internal: the game of several cops, and the cop number.
 *
 * <p>{@link solve.cops.team.TeamGame} decides whether K cops win, and {@link
 * solve.cops.team.TeamChase} reads their moves off it. {@link solve.cops.team.CopNumber} looks for
 * the least K, for each {@link solve.cops.team.Component}: from below by a {@code Haven}, from
 * above by a {@code Pursuit}, and by games where those leave a gap. Nothing here knows the library.
 */
package solve.cops.team;
