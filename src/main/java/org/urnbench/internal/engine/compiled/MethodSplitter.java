package org.urnbench.internal.engine.compiled;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moves parts of long generated code into methods of their own, without changing what it does. A variable that several
 * methods then use becomes a field. It relies on the way {@link Code} is written: every name is unique, there is no text,
 * and waits do not nest.
 */
final class MethodSplitter {
    /** Only a long that is summed over very many steps or urns has so much between one pair of brackets. */
    private static final int LONGEST_BRACKET = 2000;

    private static final Pattern NAME = Pattern.compile("\\bv[0-9]+");
    private static final Pattern DECLARATION = Pattern.compile("\\b(long|int|byte) +(v[0-9]+) =");
    private static final Pattern END_OF_WAIT = Pattern.compile("break (v[0-9]+);");

    private final int longest;
    private final List<String> outlined = new ArrayList<>();

    /** {@code longest} is in characters. */
    MethodSplitter(int longest) {
        this.longest = longest;
    }

    /**
     * Short statements that do what these do.
     *
     * @param arguments what stands here for {@code random, trial, trials}
     */
    String shorten(String block, String arguments) {
        List<String> statements = new ArrayList<>();
        for (String statement : statements(block)) {
            statements.add(statement.length() > longest ? shortenInside(statement, arguments) : statement);
        }
        while (statements.size() > 1 && String.join("\n", statements).length() > longest) {
            List<String> fewer = outlineRuns(statements, arguments);
            if (fewer.equals(statements)) {
                break;
            }
            statements = fewer;
        }
        return String.join("\n", statements) + "\n";
    }

    private static List<String> statements(String block) {
        List<String> statements = new ArrayList<>();
        for (int i = 0, start = 0, depth = 0; i < block.length(); i++) {
            char c = block.charAt(i);
            depth += c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
            boolean goesOn = block.startsWith("} catch", i) || block.startsWith("};", i);
            if (depth == 0 && (c == ';' || c == '}') && !goesOn) {
                statements.add(block.substring(start, i + 1).strip());
                start = i + 1;
            }
        }
        return statements;
    }

    private String shortenInside(String statement, String arguments) {
        if (!statement.endsWith("}")) {
            return outlineBrackets(statement, arguments);
        }
        int body = statement.indexOf('{') + 1;
        return statement.substring(0, body) + shorten(statement.substring(body, statement.length() - 1), arguments)
                + "}";
    }

    private String outlineBrackets(String statement, String arguments) {
        StringBuilder shorter = new StringBuilder();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < statement.length(); i++) {
            char c = statement.charAt(i);
            shorter.append(c);
            if (c == '(') {
                open.push(shorter.length() - 1);
            } else if (c == ')') {
                int start = open.pop();
                if (shorter.length() - start > LONGEST_BRACKET && start != "if ".length()) {
                    String call = outline("long", "return " + shorter.substring(start) + ";", arguments);
                    shorter.replace(start, shorter.length(), call);
                }
            }
        }
        return shorter.toString();
    }

    /** A jump without a label must stay in its loop. */
    private List<String> outlineRuns(List<String> statements, String arguments) {
        List<String> calls = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        for (String statement : statements) {
            boolean stays = statement.endsWith("break;") || statement.endsWith("continue;");
            if (!run.isEmpty() && (stays || run.length() + statement.length() > longest)) {
                calls.add(call(run.toString(), arguments));
                run.setLength(0);
            }
            if (stays) {
                calls.add(statement);
            } else {
                run.append(statement).append('\n');
            }
        }
        if (!run.isEmpty()) {
            calls.add(call(run.toString(), arguments));
        }
        return calls;
    }

    /** A method cannot jump out of its caller's wait, so it returns whether the caller must. */
    private String call(String body, String arguments) {
        if (body.length() < longest / 8) {
            return body.strip();
        }
        Matcher jump = END_OF_WAIT.matcher(body);
        if (!jump.find() || body.contains(jump.group(1) + ": {")) {
            return outline("void", body, arguments) + ";";
        }
        String returning = body.replace(jump.group(), "return true;") + "return false;";
        return "if (" + outline("boolean", returning, arguments) + ") " + jump.group();
    }

    private String outline(String type, String body, String arguments) {
        String name = "part" + outlined.size();
        outlined.add(
                "final " + type + " " + name + "(RandomGenerator random, int trial, int trials) {\n" + body + "}\n");
        return name + "(" + arguments + ")";
    }

    /** The methods that hold the shortened code, with the methods and fields that it needs. */
    String withOutlinedMethods(String callers) {
        List<String> methods = new ArrayList<>(outlined);
        methods.add(callers);
        Map<String, Integer> firstUser = new HashMap<>();
        Set<String> shared = new HashSet<>();
        for (int method = 0; method < methods.size(); method++) {
            for (Matcher name = NAME.matcher(methods.get(method)); name.find(); ) {
                Integer first = firstUser.putIfAbsent(name.group(), method);
                if (first != null && first != method) {
                    shared.add(name.group());
                }
            }
        }
        StringBuilder fields = new StringBuilder();
        String code = DECLARATION.matcher(String.join("", methods)).replaceAll(declared -> {
            if (!shared.contains(declared.group(2))) {
                return declared.group();
            }
            fields.append(declared.group(1) + " " + declared.group(2) + ";\n");
            return declared.group(2) + " =";
        });
        return fields + code;
    }
}
