package dev.lagotto.report.internal.coverage;

import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.data.NodeId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The shortest names that still tell things apart. */
final class Labels {
    private static final int LONGEST_OVERLOAD = 48;

    private Labels() {}

    /** A class's own name; else with its outer classes; else with its package. */
    static List<String> ofClasses(List<NodeId> classes) {
        return shortest(classes, List.of(NodeId::simpleName, Labels::withOuterClasses, Names::of));
    }

    /** The name of an overload lists all its parameters. Its label has only those that a caller passes, or a number. */
    static List<String> ofSpecializations(List<SpecializationDeclaration> all) {
        return shortest(all, List.of(each -> withArguments(each, all), each -> numbered(each, all)));
    }

    private static String withOuterClasses(NodeId id) {
        String name = id.className().substring(id.className().lastIndexOf('.') + 1);
        return name.replace('$', '.') + id.simpleName().replaceFirst("^[^ ]*", "");
    }

    private static String withArguments(SpecializationDeclaration each, List<SpecializationDeclaration> all) {
        if (!each.name().endsWith(")")) {
            return each.name();
        }
        String label = withoutParameters(each) + Signature.of(each);
        return label.length() <= LONGEST_OVERLOAD ? label : numbered(each, all);
    }

    private static String numbered(SpecializationDeclaration each, List<SpecializationDeclaration> all) {
        String name = withoutParameters(each);
        long number = all.stream()
                .filter(other -> other.index() <= each.index()
                        && withoutParameters(other).equals(name))
                .count();
        return name + "(#" + number + ")";
    }

    private static String withoutParameters(SpecializationDeclaration specialization) {
        int open = specialization.name().indexOf('(');
        return open < 0 ? specialization.name() : specialization.name().substring(0, open);
    }

    private static <T> List<String> shortest(List<T> items, List<Function<T, String>> forms) {
        List<String> labels = new ArrayList<>();
        items.forEach(item -> labels.add(forms.get(0).apply(item)));
        for (Function<T, String> longer : forms.subList(1, forms.size())) {
            Map<String, Integer> uses = new HashMap<>();
            labels.forEach(label -> uses.merge(label, 1, Integer::sum));
            for (int i = 0; i < items.size(); i++) {
                if (uses.getOrDefault(labels.get(i), 0) > 1) {
                    labels.set(i, longer.apply(items.get(i)));
                }
            }
        }
        return labels;
    }
}
