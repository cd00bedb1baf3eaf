package solve.judge.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import solve.input.Text;
import solve.input.UsageException;
import solve.judge.CaseResult;
import solve.judge.FailureText;
import solve.judge.OutputFile;
import solve.judge.Problem;
import solve.judge.TestCase;
import solve.judge.Verdict;
import solve.view.Printable;
import solve.view.Words;

/** Writes a report in the JUnit format that CI services show. */
public final class JunitXml {
  private static final Set<String> ROOTS = Set.of("testsuite", "testsuites");

  private final OutputFile file;
  private final Document xml;
  private final Element suite;
  private Duration total = Duration.ZERO;

  /**
   * Starts a report, and at once replaces any old one by "the run did not finish". Throws if the
   * file is neither blank nor a JUnit report.
   */
  public JunitXml(Path path) {
    file = new OutputFile(path);
    byte[] old = file.read();
    if (!Text.decode(old).isBlank() && !ROOTS.contains(rootOf(old))) {
      throw new UsageException("--junit would overwrite " + path + ", which is no JUnit report");
    }
    try {
      xml = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    suite = xml.createElement("testsuite");
    if (!file.isStream()) {
      writeError(Verdict.NJ, "the run did not finish", "");
    }
  }

  private static String rootOf(byte[] document) {
    XMLInputFactory readers = XMLInputFactory.newDefaultFactory();
    readers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader reader =
          readers.createXMLStreamReader(new StringReader(Text.decode(document)));
      while (!reader.isStartElement()) {
        reader.next();
      }
      return reader.getLocalName();
    } catch (XMLStreamException notXml) {
      return "";
    }
  }

  /** Writes the cases so far, and one error for what kept the others from being run. */
  public void writeError(Verdict verdict, String message, String details) {
    Element testCase = child(suite, "testcase");
    testCase.setAttribute("classname", "solve");
    testCase.setAttribute("name", "check");
    addFault(testCase, "error", verdict, message).setTextContent(details);
    write();
    suite.removeChild(testCase);
  }

  private Element addFault(Element testCase, String tag, Verdict verdict, String message) {
    Element fault = child(testCase, tag);
    fault.setAttribute("type", verdict.name());
    fault.setAttribute("message", verdict + ": " + Printable.printable(message));
    return fault;
  }

  private Element entryFor(TestCase<?> testCase) {
    Element entry = child(suite, "testcase");
    entry.setAttribute("classname", testCase.namedProblem().map(Problem::name).orElse("cases"));
    entry.setAttribute("name", Printable.printable(testCase.name));
    return entry;
  }

  void skip(TestCase<?> testCase, String cause) {
    child(entryFor(testCase), "skipped").setAttribute("message", cause);
  }

  void add(CaseResult<?> result) {
    Element testCase = entryFor(result.testCase());
    testCase.setAttribute("time", seconds(result.run().time()));
    total = total.plus(result.run().time());
    String notes = String.join("\n", FailureText.notes(result, true));
    if (!result.passed()) {
      String tag = result.verdict() == Verdict.JE ? "error" : "failure";
      addFault(testCase, tag, result.verdict(), result.cause()).setTextContent(notes);
    } else if (!notes.isEmpty()) {
      child(testCase, "system-out").setTextContent(notes);
    }
  }

  void write() {
    suite.setAttribute("name", "solve check");
    suite.setAttribute("time", seconds(total));
    Map.of("tests", "testcase", "failures", "failure", "errors", "error", "skipped", "skipped")
        .forEach(
            (count, tag) ->
                suite.setAttribute(
                    count, Integer.toString(suite.getElementsByTagName(tag).getLength())));
    StringWriter text = new StringWriter();
    try {
      Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
      writer.setOutputProperty(OutputKeys.INDENT, "yes");
      writer.transform(new DOMSource(suite), new StreamResult(text));
    } catch (TransformerException e) {
      throw new IllegalStateException(e);
    }
    file.write(text.toString().getBytes(UTF_8));
  }

  private Element child(Element parent, String tag) {
    return (Element) parent.appendChild(xml.createElement(tag));
  }

  /** Returns a time in seconds, cut to the three decimals that Surefire's schema allows. */
  private static String seconds(Duration time) {
    return Words.seconds(Duration.ofMillis(time.toMillis()));
  }
}
