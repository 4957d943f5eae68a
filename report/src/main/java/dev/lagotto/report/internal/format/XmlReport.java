package dev.lagotto.report.internal.format;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lagotto.report.internal.coverage.Ratio;
import dev.lagotto.report.internal.finding.Analysis;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Coverage in JaCoCo's XML format, which CI services read. {@link XmlItem} has the mapping. */
public final class XmlReport {
    private final XMLStreamWriter xml;

    private XmlReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static String of(Analysis analysis, String title) {
        StringWriter text = new StringWriter();
        try {
            new XmlReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
                    .report(
                            title,
                            analysis.gaps(),
                            analysis.coverage().nodes().stream()
                                    .flatMap(node -> XmlItem.of(node).stream())
                                    .toList());
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private void report(String title, List<String> gaps, List<XmlItem> items) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeDTD("<!DOCTYPE report PUBLIC \"-//JACOCO//DTD Report 1.1//EN\" \"report.dtd\">");
        for (String gap : gaps) {
            // A comment cannot hold two hyphens in a row.
            xml.writeComment(" This run is not whole: " + PlainText.oneLine(gap).replaceAll("-(?=-)", "- ") + " ");
        }
        start("report", "name", PlainText.oneLine(title));
        Map<String, List<XmlItem>> classes = group(items, item -> XmlItem.folder(item.className()));
        Map<String, List<XmlItem>> sources = group(items, item -> XmlItem.folder(item.source()));
        SortedSet<String> packages = new TreeSet<>(classes.keySet());
        packages.addAll(sources.keySet());
        for (String name : packages) {
            javaPackage(name, classes.getOrDefault(name, List.of()), sources.getOrDefault(name, List.of()));
        }
        end(items);
        xml.close();
    }

    private void javaPackage(String name, List<XmlItem> ofClasses, List<XmlItem> ofSources) throws XMLStreamException {
        start("package", "name", name);
        for (List<XmlItem> type : group(ofClasses, XmlItem::className).values()) {
            start(
                    "class",
                    "name",
                    type.get(0).className(),
                    "sourcefilename",
                    XmlItem.file(type.get(0).classSource()));
            for (XmlItem item : type) {
                var method = item.specialization().declaration();
                start("method", "name", method.name().replaceFirst("\\(.*", ""), "desc", method.descriptor());
                if (item.line() > 0 && item.source().equals(item.classSource())) {
                    xml.writeAttribute("line", Integer.toString(item.line()));
                }
                counters(List.of(item));
                xml.writeEndElement();
            }
            end(type);
        }
        for (List<XmlItem> source : group(ofSources, XmlItem::source).values()) {
            start("sourcefile", "name", XmlItem.file(source.get(0).source()));
            for (List<XmlItem> line : group(source, XmlItem::line).values()) {
                if (line.get(0).line() > 0) {
                    Ratio ran = Ratio.count(line, XmlItem::ran);
                    Ratio seen = Ratio.sum(line, XmlItem::branches);
                    start(
                            "line",
                            "nr",
                            line.get(0).line(),
                            "mi",
                            ran.missed(),
                            "ci",
                            ran.covered(),
                            "mb",
                            seen.missed(),
                            "cb",
                            seen.covered());
                    xml.writeEndElement();
                }
            }
            end(source);
        }
        end(ofClasses);
    }

    private void counters(List<XmlItem> items) throws XMLStreamException {
        counter("INSTRUCTION", Ratio.count(items, XmlItem::ran));
        counter("BRANCH", Ratio.sum(items, XmlItem::branches));
        counter(
                "LINE",
                anyRan(
                        items.stream().filter(item -> item.line() > 0).toList(),
                        item -> item.source() + ":" + item.line()));
        counter("METHOD", Ratio.count(items, XmlItem::ran));
    }

    private void counter(String type, Ratio ratio) throws XMLStreamException {
        if (ratio.total() > 0) {
            start("counter", "type", type, "missed", ratio.missed(), "covered", ratio.covered());
            xml.writeEndElement();
        }
    }

    private void start(String element, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i].toString(), attributes[i + 1].toString());
        }
    }

    private void end(List<XmlItem> items) throws XMLStreamException {
        counters(items);
        counter("CLASS", anyRan(items, XmlItem::className));
        xml.writeEndElement();
    }

    private static Ratio anyRan(List<XmlItem> items, Function<XmlItem, String> key) {
        return Ratio.count(group(items, key).values(), group -> group.stream().anyMatch(XmlItem::ran));
    }

    private static <K extends Comparable<K>> Map<K, List<XmlItem>> group(
            List<XmlItem> items, Function<XmlItem, K> key) {
        return items.stream().collect(groupingBy(key, TreeMap::new, toList()));
    }
}
