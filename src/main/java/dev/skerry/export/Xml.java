package dev.skerry.export;

import java.io.OutputStream;
import java.util.regex.Pattern;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** Streams XML through the JDK's serializer, which unlike its StAX writer keeps tabs and line ends in attributes. */
final class Xml {
    /** What XML 1.0 cannot hold even as a character reference. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private static final String REPLACEMENT = "\uFFFD";
    private static final char[] LINE_END = {'\n'};

    private final TransformerHandler serializer;

    Xml(OutputStream out) throws SAXException, TransformerConfigurationException {
        serializer = ((SAXTransformerFactory) TransformerFactory.newDefaultInstance()).newTransformerHandler();
        serializer.setResult(new StreamResult(out));
        serializer.startDocument();
    }

    Element element(String name) {
        return new Element(name);
    }

    void text(char[] text, int length) throws SAXException {
        serializer.characters(text, 0, length);
    }

    void close(String name) throws SAXException {
        serializer.endElement("", name, name);
        text(LINE_END, 1);
    }

    void finish() throws SAXException {
        serializer.endDocument();
    }

    /** A start tag, written once it has all its attributes. */
    final class Element {
        private final String name;
        private final AttributesImpl attributes = new AttributesImpl();

        private Element(String name) {
            this.name = name;
        }

        Element with(String attribute, Object value) {
            String text = FORBIDDEN.matcher(value.toString()).replaceAll(REPLACEMENT);
            attributes.addAttribute("", attribute, attribute, "CDATA", text);
            return this;
        }

        void open() throws SAXException {
            serializer.startElement("", name, name, attributes);
            text(LINE_END, 1);
        }

        void empty() throws SAXException {
            serializer.startElement("", name, name, attributes);
            close(name);
        }
    }
}
