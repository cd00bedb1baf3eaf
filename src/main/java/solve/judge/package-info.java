/** Internal: runs one program on one case, and gives the verdict. It knows no problem. */
package solve.judge;
