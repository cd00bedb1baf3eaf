/** Internal: the graphs and the index sort that the parts of branch and cut share. */
package solve.juggernaut.tour.graph;
