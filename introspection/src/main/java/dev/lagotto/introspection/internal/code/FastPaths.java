package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the calls that a warm node makes, following its execute methods into their private helpers. */
final class FastPaths {
    private final CodeMap classMap;
    /** For each method, the helpers that it calls, by position. */
    private final Map<Member, Map<Integer, Member>> helpers = new HashMap<>();

    private final Set<Member> onPath = new HashSet<>();
    private final List<CallSite> sites = new ArrayList<>();

    private FastPaths(CodeMap classMap) {
        this.classMap = classMap;
    }

    static List<CallSite> callSites(ClassFile type, CodeMap classMap, Symbols symbols) {
        FastPaths paths = new FastPaths(classMap);
        Set<Member> called = new HashSet<>();
        for (Member method : type.methods) {
            Map<Integer, Member> own = method.hasCode() ? helpersCalledBy(method.code()) : Map.of();
            paths.helpers.put(method, own);
            called.addAll(own.values());
        }
        for (Member method : type.methods) {
            if (!SlowPath.isOne(method)
                    && !readsNoState(method.name())
                    && !called.contains(method)
                    && paths.leadsToSpecialization(method, new HashSet<>())) {
                paths.follow(MethodFlow.of(method.code(), symbols));
            }
        }
        return paths.sites;
    }

    private static Map<Integer, Member> helpersCalledBy(Code code) {
        Map<Integer, Member> called = new HashMap<>();
        for (int position = 0; position < code.size; position++) {
            Member helper = code.ownMethodCalled(position);
            if (helper != null && helper.isPrivate() && !SlowPath.isOne(helper)) {
                called.put(position, helper);
            }
        }
        return called;
    }

    /** Initializers, and the uncached tier of an operation. */
    private static boolean readsNoState(String method) {
        return !Executions.mayOccurIn(method) || method.equals("executeUncached") || method.equals("execute$uncached");
    }

    private void follow(MethodFlow flow) {
        Member method = flow.code.method;
        onPath.add(method);
        List<MethodMap.Call> calls = calls(method);
        Map<Integer, Member> called = helpers.getOrDefault(method, Map.of());
        for (int position = 0, next = 0; position < flow.code.size; position++) {
            Member helper = flow.code.isCall(position) ? called.get(position) : null;
            if (next < calls.size() && calls.get(next).position() == position) {
                int callee = calls.get(next++).specialization();
                if (flow.reaches(position)) {
                    sites.add(CallSite.at(
                            flow,
                            position,
                            classMap.declaration().specializations().get(callee)));
                }
            } else if (helper != null
                    && flow.reaches(position)
                    && !onPath.contains(helper)
                    && leadsToSpecialization(helper, new HashSet<>())) {
                follow(flow.into(helper.code(), position, flow.facts(position)));
            }
        }
        onPath.remove(method);
    }

    private boolean leadsToSpecialization(Member method, Set<Member> seen) {
        boolean leads = !calls(method).isEmpty();
        for (Member helper : helpers.getOrDefault(method, Map.of()).values()) {
            leads = leads || (seen.add(helper) && leadsToSpecialization(helper, seen));
        }
        return leads;
    }

    private List<MethodMap.Call> calls(Member method) {
        MethodMap map = classMap.method(method);
        return map == null ? List.of() : map.calls();
    }
}
