package org.urnbench.internal.syntax.script;

import static java.util.Objects.requireNonNull;
import static org.urnbench.internal.syntax.script.Folding.ONE;
import static org.urnbench.internal.syntax.script.Folding.ZERO;
import static org.urnbench.internal.syntax.script.Folding.choice;
import static org.urnbench.internal.syntax.script.Folding.constant;
import static org.urnbench.internal.syntax.script.Folding.equal;
import static org.urnbench.internal.syntax.script.Folding.not;
import static org.urnbench.internal.syntax.script.Folding.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Place;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Expression.Constant;
import org.urnbench.internal.core.Expression.Read;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statement.Block;
import org.urnbench.internal.core.Statement.Chance;
import org.urnbench.internal.core.Statement.Push;
import org.urnbench.internal.core.Statement.Remove;
import org.urnbench.internal.core.Variable;
import org.urnbench.internal.syntax.script.Formula.Brackets;
import org.urnbench.internal.syntax.script.Formula.Call;
import org.urnbench.internal.syntax.script.Formula.Name;
import org.urnbench.internal.syntax.script.Value.Amount;
import org.urnbench.internal.syntax.script.Value.Held;
import org.urnbench.internal.syntax.script.Value.Listed;
import org.urnbench.internal.syntax.script.Value.Pile;
import org.urnbench.internal.text.Nearest;
import org.urnbench.internal.yaml.Messages;

/** Lowers the built-in functions, and writes out the script's own where they are called. */
final class CallLowering {
    private static final List<String> BUILT_IN =
            List.of("draw", "roll", "put", "remove", "chance", "min", "max", "abs", "floor", "ceil", "round");

    /** A hand that is put so many times or fewer needs no loop. */
    private static final int FEW_COPIES = 3;

    private final Pass pass;
    private int nesting;

    CallLowering(Pass pass) {
        this.pass = pass;
    }

    static void checkCount(Call call, int least, int most, String forms) {
        if (call.parts().size() < least || call.parts().size() > most) {
            throw call.place()
                    .fault(Messages.quote(call.name()) + " is given "
                            + call.parts().size() + (call.parts().size() == 1 ? " argument" : " arguments") + "; write "
                            + forms);
        }
    }

    /** A call that stands as a statement. */
    void effect(Call call) {
        if (call.routine() != null) {
            inline(call, call.routine(), false);
        } else if (call.name().equals("put")) {
            put(call);
        } else if (call.name().equals("remove")) {
            remove(call);
        } else if (pass.formulas.value(call) instanceof Amount unused) {
            // It may still fault.
            pass.code.saved(unused.top());
        }
    }

    /** Of any call but {@code draw} and {@code roll}. */
    Value value(Call call) {
        if (call.routine() != null) {
            return inline(call, call.routine(), true);
        }
        String name = call.name();
        Place place = call.place();
        if (!BUILT_IN.contains(name)) {
            throw unknown(call);
        } else if (name.equals("put") || name.equals("remove")) {
            throw place.fault("'" + name + "' gives no value; write it on a line of its own under 'trial'");
        } else if (name.equals("min") || name.equals("max")) {
            checkCount(
                    call,
                    2,
                    ScriptLimits.ARGUMENTS,
                    name + "(a, b) for numbers, or h." + name + " for the balls of a hand");
            Operator operator = name.equals("min") ? Operator.MIN : Operator.MAX;
            return pass.formulas.amounts(call.parts()).stream()
                    .reduce((a, b) -> pass.numbers.aligned(operator, a, b, place))
                    .orElseThrow();
        }
        checkCount(call, 1, 1, name.equals("chance") ? "chance(p), as in chance(1/6) or chance(0.3)" : name + "(x)");
        Amount x = pass.formulas.amount(call.parts().get(0));
        return switch (name) {
            case "abs" -> pass.numbers.absolute(x, place);
            case "floor" -> Amount.whole(pass.numbers.floor(x, place));
            case "ceil" -> Amount.whole(pass.numbers.ceiling(x, place));
            case "round" -> Amount.whole(pass.numbers.rounded(x, place));
            default -> chance(x, place);
        };
    }

    private BadInput unknown(Call call) {
        String name = call.name();
        String habit = Habits.forName(name);
        List<String> known = new ArrayList<>(pass.routines.keySet());
        known.addAll(BUILT_IN);
        if (pass.routines.containsKey(name)) {
            return call.place()
                    .fault(
                            name.equals(pass.here.frame.routine().name())
                                    ? "a function cannot call itself; write a 'while' loop"
                                    : "function " + Messages.quote(name)
                                            + " is defined below this call; move its 'def' up");
        } else if (pass.declared.tables().containsKey(name)) {
            return call.place().fault("a table takes square brackets, as in " + name + "[x]");
        }
        String hint = habit != null
                ? "; " + habit
                : TermLowering.isTerm(name) ? "; a term follows its hand, as in h." + name : Nearest.hint(name, known);
        return call.place()
                .fault("unknown function " + Messages.quote(name)
                        + (hint.isEmpty()
                                ? "; define it above with 'def', or choose from " + String.join(", ", BUILT_IN)
                                : hint));
    }

    private Amount chance(Amount p, Place place) {
        Expression top = pass.code.shared(p.top());
        Expression bottom = pass.code.shared(p.bottom());
        Fault outside =
                new Fault(place, "this chance lies outside 0 to 1", "; write 30% as 0.3, or cap it with min(p, 1)");
        Span bounds = pass.code.bounds(top);
        if (bounds.low() < 0 || bounds.high() > pass.code.bounds(bottom).low()) {
            pass.code.failIf(not(within(top, ZERO, bottom)), outside);
        }
        Variable holds = pass.code.variable("");
        pass.code.add(new Chance(
                holds,
                top instanceof Constant && bottom instanceof Constant most
                        ? constant(Math.max(0, Math.min(bounds.low(), most.value())))
                        : top,
                bottom));
        return Amount.condition(pass.code.bounded(new Read(holds), Span.TRUTH));
    }

    /** The urn or hand variable that a built-in call changes; null while its kind is not known. */
    @Nullable
    TypedSlot changedSlot(Call call) {
        Formula first = call.parts().get(0);
        Name name = call.changed();
        if (pass.meanings.dice(first) != null || pass.meanings.declaredDie(first) != null) {
            throw first.place()
                    .fault(
                            "a die keeps its faces; write roll(...) to roll it, or declare it under 'urns' to change it");
        } else if (name == null) {
            throw first.place()
                    .fault("'" + call.name() + "' changes an urn or a hand variable; keep this hand in a variable first"
                            + (call.name().equals("draw") ? ", or pick from it with roll(...)" : ""));
        }
        TypedSlot slot = pass.meanings.slot(name.text());
        if (slot == null) {
            throw pass.labels.words().contains(name.text())
                    ? name.place()
                            .fault(Messages.quote(name.text()) + " is a label; the urn or hand comes first, as in "
                                    + call.name() + "(bag, ...)")
                    : pass.meanings.unknown(name);
        } else if (pass.isAsking && (slot.urn != null || pass.here.call == null)) {
            throw call.place()
                    .fault(
                            "'given' and 'ask' cannot change " + Messages.quote(slot.name)
                                    + "; do this under 'trial' and keep the result in a variable, or use roll(...), which changes nothing");
        } else if (call.name().equals("draw")
                && pass.here.frame.routine().parameters().contains(name.text())) {
            throw call.place()
                    .fault(
                            "this would draw from a copy, and leave the caller's hand as it was; name the urn itself in the function, or to draw from a copy write "
                                    + Messages.quote("mine = " + name.text()) + " first");
        }
        Routine routine = pass.here.frame.routine();
        boolean hasAnEffect = routine.isTrial()
                || pass.here.wantsResult
                || pass.urns.keySet().stream()
                        .anyMatch(urn -> !routine.owns(urn) && routine.uses().changes(urn));
        if (routine.parameters().contains(name.text())
                && (!hasAnEffect || routine.uses().isOnlyChanged(name.text()))) {
            throw call.place()
                    .fault("this changes only the function's copy of " + Messages.quote(name.text())
                            + "; end with 'return " + name.text() + "' and keep the result, as in h = " + routine.name()
                            + "(h), or name the urn itself in the function");
        }
        Value hand = pass.variables.read(slot, name.place());
        if (hand instanceof Amount) {
            throw pass.hands.notAHand(name, call.name());
        }
        return hand == Value.UNKNOWN ? null : slot;
    }

    private void put(Call call) {
        checkCount(call, 2, 3, "put(X, H) or put(X, H, k); several balls go between [ ]");
        TypedSlot slot = changedSlot(call);
        Formula balls = call.parts().get(1);
        Place place = call.place();
        pass.slips.put(balls);
        if (slot == null) {
            return;
        }
        Hand hand = pass.variables.hand(slot);
        if (call.parts().size() == 2 && !NameUses.of(List.of(balls)).mentions(slot.name)) {
            if (balls instanceof Brackets list) {
                pass.slips.brackets(list);
            }
            pass.variables.change(
                    slot,
                    pass.hands
                            .append(balls instanceof Brackets list ? list.parts() : List.of(balls), hand)
                            .balls(),
                    place);
            return;
        }
        Pile pile = (Pile) pass.formulas.steady(
                apartFrom(hand, balls), call.parts().subList(2, call.parts().size()), place);
        Expression times = call.parts().size() == 2
                ? ONE
                : pass.formulas.count(call.parts().get(2), "the number of copies", 0);
        pass.variables.change(slot, pile.balls(), place);
        if (pile instanceof Listed listed && listed.size() == 1) {
            pass.code.add(new Push(hand, listed.items().get(0), times, Piles.full(hand, place)));
            return;
        }
        Pile settled = pile instanceof Listed ? pile : pass.piles.held(pile, place);
        if (times instanceof Constant few && few.value() <= FEW_COPIES) {
            LongStream.range(0, few.value()).forEach(copy -> pass.piles.append(hand, settled, place));
        } else {
            // An empty hand would never fill the receiver, which is what ends a long loop.
            Expression isEmpty = equal(pass.piles.size(settled, place), ZERO);
            pass.code.repeat(choice(isEmpty, ZERO, times), place, () -> pass.piles.append(hand, settled, place));
        }
    }

    /** Balls that stay what they are while the hand changes. */
    private Pile apartFrom(Hand hand, Formula balls) {
        pass.meanings.refuseTwoMeanings(balls, null);
        Pile pile = pass.hands.balls(pass.formulas.value(balls), balls);
        return Piles.reads(pile, hand::equals) ? (Pile) pass.piles.frozen(pile, balls.place()) : pile;
    }

    private void remove(Call call) {
        checkCount(call, 2, 2, "remove(X, H); several balls go between [ ]");
        TypedSlot slot = changedSlot(call);
        Place place = call.place();
        if (slot == null) {
            return;
        }
        Hand hand = pass.variables.hand(slot);
        Pile pile = apartFrom(hand, call.parts().get(1));
        BallSet held = requireNonNull(slot.contents).balls();
        if (pass.labels.hasCards(held)
                && !pile.balls().isEmpty()
                && !pile.balls().meets(held)
                && !pass.labels.hasCards(pile.balls())) {
            throw call.parts()
                    .get(1)
                    .place()
                    .fault(
                            "a label is not a card; write remove(h, roll(h.only(A))) for one such card, or h = h.without(A) for all");
        }
        pass.variables.change(slot, BallSet.EMPTY, place);
        Fault missing = new Fault(
                place,
                Messages.quote(slot.name) + " does not hold a ball that is to be removed",
                "; test 'x in " + slot.name + "' first, or write " + slot.name + " = " + slot.name + ".without(x)");
        if (pile instanceof Listed listed) {
            listed.items().forEach(ball -> pass.code.add(new Remove(hand, ball, missing)));
        } else if (pile.size() == 1) {
            pass.code.add(new Remove(hand, pass.piles.ballOf(pile, place), missing));
        } else {
            pass.piles.forEachLabel(
                    pile,
                    place,
                    (ball, copies) ->
                            pass.code.repeat(copies, place, () -> pass.code.add(new Remove(hand, ball, missing))));
        }
    }

    private Value inline(Call call, Routine routine, boolean wantsResult) {
        List<String> parameters = routine.parameters();
        checkCount(
                call, parameters.size(), parameters.size(), routine.name() + "(" + String.join(", ", parameters) + ")");
        if (wantsResult
                && routine.returns().stream().allMatch(exit -> exit.formulas().isEmpty())) {
            throw call.place()
                    .fault("function " + Messages.quote(routine.name())
                            + " gives no value; end it with 'return' and its result");
        } else if (nesting == ScriptLimits.NESTING) {
            throw call.place().fault("calls are nested deeper than the limit of " + ScriptLimits.NESTING);
        }
        call.parts().forEach(argument -> pass.meanings.refuseTwoMeanings(argument, null));
        List<Value> arguments = pass.formulas.values(call.parts());
        Activation caller = pass.here;
        Activation callee = new Activation(caller.frame.callee(call, routine, pass.declared), call, wantsResult);
        callee.assignments = callee.assignments.copy(caller.assignments.isReached());
        pass.here = callee;
        nesting++;
        try {
            List<Statement> body = pass.code
                    .block(() -> {
                        callee.frame.slots().values().forEach(pass.variables::forget);
                        for (int i = 0; i < arguments.size(); i++) {
                            bind(
                                    parameters.get(i),
                                    arguments.get(i),
                                    call.parts().get(i),
                                    call);
                        }
                        pass.statements.functionBody();
                    })
                    .children();
            if (!body.isEmpty()) {
                pass.code.add(new Block(callee.section, body));
            }
            return callee.result != null || !wantsResult
                    ? Objects.requireNonNullElse(callee.result, Value.UNKNOWN)
                    : pass.variables.read(callee.frame.result(), call.place());
        } finally {
            nesting--;
            pass.here = caller;
        }
    }

    private void bind(String parameter, Value argument, Formula source, Call call) {
        TypedSlot slot = pass.here.frame.slots().get(parameter);
        Place place = source.place();
        if (slot != null) {
            pass.variables.assign(slot, argument, source);
        } else if (argument instanceof Held held) {
            Value steady = pass.formulas.steady(pass.piles.held(held, place), List.of(call), place);
            pass.here.arguments.put(parameter, steady);
        } else {
            if (argument instanceof Amount amount) {
                Numbers.fixedBottom(amount, place);
            }
            pass.here.arguments.put(parameter, pass.piles.frozen(argument, place));
        }
    }
}
