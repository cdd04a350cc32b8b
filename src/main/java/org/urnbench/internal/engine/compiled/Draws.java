package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.urnbench.internal.graph.Flow;
import org.urnbench.internal.graph.Span;
import org.urnbench.internal.model.Faults;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.model.Step;

/** Writes the code that draws one ball of a step: the pick among its urns, the index, and putting back or moving. */
final class Draws {
    private final Model model;
    private final Flow flow;
    private final Code code;
    private final Digits digits;
    private final Stock stock;

    Draws(Model model, Flow flow, Code code, Digits digits, Stock stock) {
        this.model = model;
        this.flow = flow;
        this.code = code;
        this.digits = digits;
        this.stock = stock;
    }

    /** An int expression for the member that {@code from-one} picks. */
    String pickByWeight(Step step) {
        String digit =
                digits.below(step.weights().stream().mapToLong(Long::longValue).sum());
        List<String> parts =
                new ArrayList<>(List.of(Code.literal(stock.member(step.sources().get(0)))));
        long passed = 0;
        for (int i = 1; i < step.sources().size(); i++) {
            passed += step.weights().get(i - 1);
            int change = stock.member(step.sources().get(i))
                    - stock.member(step.sources().get(i - 1));
            parts.add("((" + Code.literal(passed - 1) + " - " + digit + ") >>> 63) * " + Code.literal(change));
        }
        return "(int) " + Terms.balancedSum(parts);
    }

    Ball die(int source) {
        String index = digits.below(model.sources().get(source).size());
        return stock.urnsOf(source).take(Integer.toString(stock.member(source)), index, "false");
    }

    /** How many balls of the step one word serves. */
    int perWord(int index) {
        long bound = fixedBound(index, -1);
        return bound > 0
                ? Digits.perWord(bound)
                : Digits.piecesPerWord(largestSize(model.steps().get(index)));
    }

    /** {@code drawn} is the number of balls before this one, or -1 inside a loop; {@code picked} is from-one's member. */
    Ball ball(int index, long drawn, String picked) {
        Step step = model.steps().get(index);
        int first = step.sources().get(0);
        Urns urns = stock.urnsOf(first);
        boolean single = step.sources().stream().allMatch(source -> source == first);
        String which = single
                ? Integer.toString(stock.member(first))
                : step.pick() == Step.Pick.PER_STEP ? picked : pickNotEmpty(index, urns);
        long bound = fixedBound(index, drawn);
        String position;
        if (bound > 0) {
            position = digits.below(bound);
        } else {
            String size = code.let("long", urns.size(which));
            if (flow.mayRunDry(index)) {
                code.line("if (" + size + " == 0L) " + code.raise(() -> Faults.ranDry(model, index)));
            }
            position = digits.below(size, largestSize(step));
        }
        Ball ball = urns.take(which, position, removes(step, which));
        if (step.back() > 1) {
            urns.put(which, ball, step.back() - 1);
        }
        if (step.to() != Step.NOWHERE && stock.isUsed(step.to())) {
            stock.urnsOf(step.to()).put(Integer.toString(stock.member(step.to())), ball, 1);
        }
        return ball;
    }

    /** The size of the urn at this ball if it is the same in every trial, otherwise 0. */
    private long fixedBound(int index, long drawn) {
        Step step = model.steps().get(index);
        long size = flow.sizeAtStart(index, 0).low();
        long growth = flow.growth(step, step.sources().get(0));
        for (int i = 0; i < step.sources().size(); i++) {
            Span other = flow.sizeAtStart(index, i);
            if (other.low() != size
                    || other.high() != size
                    || flow.growth(step, step.sources().get(i)) != growth) {
                return 0;
            }
        }
        boolean inStep = drawn >= 0
                && (step.pick() != Step.Pick.PER_BALL || step.sources().size() == 1);
        if (flow.mayRunDry(index) || step.sources().contains(step.to()) || (growth != 0 && !inStep)) {
            return 0;
        }
        return size + growth * drawn;
    }

    private long largestSize(Step step) {
        return step.sources().stream().mapToLong(flow::capacity).max().orElseThrow();
    }

    /** Picks among all listed urns, and again while the one picked is empty. */
    private String pickNotEmpty(int index, Urns urns) {
        Step step = model.steps().get(index);
        int[] members = step.sources().stream().mapToInt(stock::member).toArray();
        Ball pick = new Ball.Listed(digits.below(members.length), members);
        String which = code.let("int", "(int) " + pick.map(member -> member, code));
        if (step.sources().stream()
                .allMatch(source -> model.sources().get(source).die())) {
            return which;
        }
        code.line("while (" + urns.size(which) + " == 0L) {");
        if (flow.mayRunDry(index)) {
            List<String> sizes = Arrays.stream(members)
                    .distinct()
                    .mapToObj(member -> urns.size("" + member))
                    .toList();
            code.line("if (" + Terms.balancedSum(sizes) + " == 0L) " + code.raise(() -> Faults.ranDry(model, index)));
        }
        Ball again = pick.in(code.let("long", "below(random, " + members.length + "L)"));
        code.line(which + " = (int) " + again.map(member -> member, code) + "; }");
        return which;
    }

    private String removes(Step step, String which) {
        List<Integer> losing = step.sources().stream()
                .filter(source -> flow.growth(step, source) < 0)
                .toList();
        if (losing.isEmpty() || losing.size() == step.sources().size()) {
            return Boolean.toString(!losing.isEmpty());
        }
        return losing.stream()
                .distinct()
                .map(source -> which + " == " + stock.member(source))
                .collect(Collectors.joining(" | "));
    }
}
