/**
 * Internal: a graph as rows of bits, which the library and both engines share. A vertex is the
 * library's corner, and an edge its alley.
 */
package solve.cops.bits;
