package solve.surveil;

/**
 * A place in the corridor.
 *
 * @param row from 0, top down
 * @param column from 0, left to right
 */
public record Cell(int row, int column) {}
