/** Internal: what is kept for a class: its rows and their records, the CSV and the reports. */
package solve.judge.marks;
