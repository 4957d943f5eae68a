package dev.lagotto.introspection.internal.classfile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;

/** Reads the annotations in one table of attributes, and passes over those of other packages. */
final class AnnotationReader {
    private static final String[] OF_OWNER = {"RuntimeVisibleAnnotations", "RuntimeInvisibleAnnotations"};
    private static final String[] OF_PARAMETERS = {
        "RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations"
    };

    private final ClassFile file;
    private final String prefix;
    private int at;

    AnnotationReader(ClassFile file, String prefix) {
        this.file = file;
        this.prefix = prefix;
    }

    List<Annotation> ofOwner(int attributes) {
        List<Annotation> all = new ArrayList<>(0);
        for (String attribute : OF_OWNER) {
            at = file.attribute(attributes, attribute);
            if (at > 0) {
                readInto(all);
            }
        }
        return all;
    }

    List<List<Annotation>> ofParameters(int attributes, int parameters) {
        List<List<Annotation>> all = new ArrayList<>(parameters);
        while (all.size() < parameters) {
            all.add(new ArrayList<>(0));
        }
        for (String attribute : OF_PARAMETERS) {
            at = file.attribute(attributes, attribute);
            for (int i = 0, count = at == 0 ? 0 : file.u1(at++); i < count; i++) {
                readInto(all.get(i));
            }
        }
        return all;
    }

    private void readInto(List<Annotation> all) {
        for (int left = file.u2(next()); left > 0; left--) {
            boolean wanted = file.text(at).startsWith(prefix);
            Annotation annotation = annotation(wanted);
            if (wanted) {
                all.add(annotation);
            }
        }
    }

    private Annotation annotation(boolean wanted) {
        String type = file.text(next());
        Map<String, Object> values = new HashMap<>();
        for (int left = file.u2(next()); left > 0; left--) {
            values.put(file.text(next()), value(wanted));
        }
        return new Annotation(type, values);
    }

    private Object value(boolean wanted) {
        int tag = file.u1(at++);
        if (tag == '@') {
            return annotation(wanted);
        } else if (tag == '[') {
            List<Object> values = new ArrayList<>();
            for (int left = file.u2(next()); left > 0; left--) {
                values.add(value(wanted));
            }
            return values;
        } else if (tag == 'e') {
            // The type of the enum comes before the name of its constant.
            next();
        }
        int index = next();
        return switch (wanted ? tag : 0) {
            case 0 -> "";
            case 's', 'e' -> file.text(index);
            case 'c' -> Type.getType(file.text(index)).getInternalName();
            case 'Z' -> String.valueOf(!file.constant(file.u2(index)).equals(0));
            default -> file.constant(file.u2(index)).toString();
        };
    }

    /** Passes over two bytes, and gives their offset. */
    private int next() {
        at += 2;
        return at - 2;
    }
}
