package org.urnbench.internal.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Place;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Variable;

/**
 * Finds questions whose answers all follow from one small number, their key. A kernel then only counts how often each key
 * comes, and the questions are asked once for each key rather than for each trial.
 *
 * @param counted the same trial, which asks for the keys and then the other questions
 * @param answers for each question of the original
 */
public record Keys(Facts counted, List<Answer> answers) {
    /** Their counts stay in the fastest cache. */
    private static final long MOST_KEYS = 1 << 12;

    /** A value that grows with a wait is judged by waits this long, since longer ones leave more time for counting. */
    private static final long SHORT_WAIT = 32;

    /** No run allows so many draws. */
    private static final long LONGEST_WAIT = 1L << 40;

    /** The variable from which a derived question reads its key. */
    public static final Variable KEY = new Variable(0, "");

    /**
     * Where a question's tally comes from.
     *
     * @param source a question of {@link #counted}
     * @param derived the question in terms of {@link #KEY}; null if the source is the question itself
     */
    public record Answer(int source, @Nullable Question derived) {}

    /** For a compiled loop, in which each mean costs time: small values share a key as its digits. */
    public static Keys packed(Facts facts) {
        return find(facts, true);
    }

    /** For a graph, whose states need not remember what follows from a mean that it scores anyway. */
    public static Keys ofMeans(Facts facts) {
        return find(facts, false);
    }

    /** Whether it differs from the original. */
    public boolean derivesAny() {
        return answers.stream().anyMatch(answer -> answer.derived != null);
    }

    private static Keys find(Facts facts, boolean packs) {
        List<Question> questions = facts.program().questions();
        List<Question> counted = new ArrayList<>();
        Map<Integer, Answer> derived = new LinkedHashMap<>();
        boolean mayGain = questions.size() > 1 && (packs || facts.spending().varies());
        for (Key key : mayGain ? candidates(facts, packs) : List.<Key>of()) {
            Map<Integer, Answer> served = new LinkedHashMap<>();
            for (int i = 0; i < questions.size(); i++) {
                if (!derived.containsKey(i) && suits(questions.get(i), facts) && key.covers(questions.get(i))) {
                    served.put(i, new Answer(counted.size(), key.derive(questions.get(i))));
                }
            }
            if (served.size() > 1) {
                derived.putAll(served);
                counted.add(key.asQuestion());
            }
        }
        int keys = counted.size();
        List<Answer> answers = new ArrayList<>();
        for (int i = 0; i < questions.size(); i++) {
            answers.add(derived.getOrDefault(i, new Answer(counted.size(), null)));
            counted.addAll(derived.containsKey(i) ? List.of() : List.of(questions.get(i)));
        }
        return new Keys(keys == 0 ? facts : facts.asking(counted, keys), answers);
    }

    private static boolean suits(Question question, Facts facts) {
        return question.divisor() == null
                && question.expressions().stream().noneMatch(facts.bounds(LONGEST_WAIT)::mayFault);
    }

    private static List<Key> candidates(Facts facts, boolean packs) {
        List<Key> keys = new ArrayList<>();
        for (Question mean : facts.program().questions()) {
            if (mean.isProbability()
                    || !suits(mean, facts)
                    || (!packs && mean.given() != null)
                    || keys.stream().anyMatch(key -> key.covers(mean))) {
                continue;
            }
            Expression value = packs ? core(mean.expressions().get(0)) : mean.value();
            Span all = value == null ? Span.EMPTY : facts.bounds(LONGEST_WAIT).of(value);
            if (value == null || all.isEmpty() || !all.times(Span.of(MOST_KEYS)).isSafe()) {
                continue;
            }
            Digit digit = new Digit(
                    value,
                    all,
                    width(all) <= MOST_KEYS ? all : facts.bounds(SHORT_WAIT).of(value));
            if (width(digit.usual) <= MOST_KEYS && !(packs && keys.stream().anyMatch(key -> key.take(digit)))) {
                keys.add(new Key(digit, mean.place()));
            }
        }
        return keys;
    }

    private static long width(Span values) {
        return values.isEmpty() || !values.isSafe() ? Span.ENDLESS : values.high() - values.low() + 1;
    }

    /** The smallest part through which alone an expression depends on the trial, where it is first worked out; null if none. */
    private static @Nullable Expression core(Expression expression) {
        List<Expression> cores = expression.operands().stream()
                .map(Keys::core)
                .filter(Objects::nonNull)
                .toList();
        if (readsTrial(expression) || cores.stream().anyMatch(other -> !Nodes.isSame(other, cores.get(0)))) {
            return expression;
        }
        return cores.isEmpty() ? null : cores.get(0);
    }

    private static boolean readsTrial(Expression expression) {
        return expression instanceof Expression.Read || expression instanceof Expression.Aggregate;
    }

    private record Digit(Expression value, Span all, Span usual) {}

    /** Values as the digits of one number. Only the first may have values without end. */
    private static final class Key {
        /** Of the digits after one without end, so that a long wait's key still lies near the others. */
        private static final long FEW_KEYS = 16;

        private final List<Digit> digits = new ArrayList<>();
        private final Place place;

        Key(Digit first, Place place) {
            digits.add(first);
            this.place = place;
        }

        /** Returns false if it has no room. */
        boolean take(Digit digit) {
            if (digits.stream().anyMatch(known -> Nodes.isSame(known.value, digit.value))) {
                return true;
            }
            int at = width(digit.all) > MOST_KEYS ? 0 : digits.size();
            digits.add(at, digit);
            Digit first = digits.get(0);
            long room = width(first.all) > MOST_KEYS ? FEW_KEYS : MOST_KEYS;
            boolean fits = stride(0) <= room && width(first.usual) * stride(0) <= MOST_KEYS;
            if (!fits) {
                digits.remove(at);
            }
            return fits;
        }

        private long stride(int digit) {
            return digits.stream()
                    .skip(digit + 1L)
                    .mapToLong(later -> width(later.all))
                    .reduce(1, Span::multiply);
        }

        boolean covers(Question question) {
            return question.expressions().stream().allMatch(this::covers);
        }

        private boolean covers(Expression expression) {
            return digitOf(expression) >= 0
                    || (!readsTrial(expression)
                            && expression.operands().stream().allMatch(this::covers));
        }

        private int digitOf(Expression expression) {
            return digits.stream()
                    .map(digit -> Nodes.isSame(digit.value, expression))
                    .toList()
                    .indexOf(true);
        }

        /** The digits keep their own offsets, so the key takes nothing but a product and a sum for each. */
        Question asQuestion() {
            Expression key = digits.get(0).value;
            for (Digit digit : digits.subList(1, digits.size())) {
                key = new Expression.Arithmetic(
                        Operator.PLUS, apply(key, Operator.TIMES, width(digit.all)), digit.value, place);
            }
            return new Question("", null, new Rewriter().root(key), null, false, place);
        }

        Question derive(Question question) {
            return new Rewriter() {
                @Override
                Expression expression(Expression expression) {
                    int digit = digitOf(expression);
                    return digit < 0 ? super.expression(expression) : read(digit);
                }
            }.question(question);
        }

        /** Takes the later digits off the key, the last first. */
        private Expression read(int digit) {
            Expression rest = new Expression.Read(KEY);
            for (int later = digits.size() - 1; later > 0; later--) {
                Span all = digits.get(later).all;
                rest = apply(rest, Operator.MINUS, all.low());
                if (later == digit) {
                    return apply(apply(rest, Operator.REMAINDER, width(all)), Operator.PLUS, all.low());
                }
                rest = apply(rest, Operator.QUOTIENT, width(all));
            }
            return rest;
        }

        private Expression apply(Expression left, Operator operator, long right) {
            return new Expression.Arithmetic(operator, left, new Expression.Constant(right), place);
        }
    }
}
