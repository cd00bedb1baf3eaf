/** Internal: a sparse dual simplex method. It knows rows and columns, and no graph or cut. */
package solve.juggernaut.tour.lp;
