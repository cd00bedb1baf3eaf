/** Internal: the commands that serve every problem, their base classes and the exit statuses. */
package solve.cli;
