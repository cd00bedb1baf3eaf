/** Internal: finds the students of a class, and their files, in a folder or a zip. */
package solve.judge.students;
