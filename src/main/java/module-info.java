/** Exact solvers for three contest problems. Only the library is exported. */
@SuppressWarnings("requires-automatic") // JNA's jar names its module, and has no descriptor.
@org.jspecify.annotations.NullMarked
module solve {
  requires static com.sun.jna;
  requires static de.siegmar.fastcsv;
  requires static info.picocli;
  requires static java.xml;
  requires static jdk.compiler;
  requires static org.jspecify;

  exports solve.cops;
  exports solve.format;
  exports solve.juggernaut;
  exports solve.surveil;
}
