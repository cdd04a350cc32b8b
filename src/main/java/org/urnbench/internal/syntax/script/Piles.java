package org.urnbench.internal.syntax.script;

import static org.urnbench.internal.syntax.script.Folding.ONE;
import static org.urnbench.internal.syntax.script.Folding.ZERO;
import static org.urnbench.internal.syntax.script.Folding.apply;
import static org.urnbench.internal.syntax.script.Folding.constant;
import static org.urnbench.internal.syntax.script.Folding.equal;
import static org.urnbench.internal.syntax.script.Folding.lookup;
import static org.urnbench.internal.syntax.script.Folding.minus;
import static org.urnbench.internal.syntax.script.Folding.not;
import static org.urnbench.internal.syntax.script.Folding.plus;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.urnbench.internal.Place;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Expression.Aggregate;
import org.urnbench.internal.core.Expression.Constant;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement.Clear;
import org.urnbench.internal.core.Statement.Discard;
import org.urnbench.internal.core.Statement.Push;
import org.urnbench.internal.core.Statement.PushAll;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.syntax.script.Value.Amount;
import org.urnbench.internal.syntax.script.Value.Contents;
import org.urnbench.internal.syntax.script.Value.Held;
import org.urnbench.internal.syntax.script.Value.Keep;
import org.urnbench.internal.syntax.script.Value.Listed;
import org.urnbench.internal.syntax.script.Value.Pile;
import org.urnbench.internal.yaml.Messages;

/** What can be done with hands: reading, copying and cutting them. */
final class Piles {
    private final Emitter code;
    private final LabelCodes labels;

    Piles(Emitter code, LabelCodes labels) {
        this.code = code;
        this.labels = labels;
    }

    static Fault full(Place place) {
        return new Fault(
                place,
                "a hand passes the limit of " + Messages.grouped(ScriptLimits.HAND_SIZE) + " balls",
                "; keep a total or a count in a variable instead");
    }

    /** For balls that are put into a hand, which may be an urn with a higher limit. */
    static Fault full(Hand hand, Place place) {
        return hand.capacity() <= ScriptLimits.HAND_SIZE
                ? full(place)
                : new Fault(
                        place,
                        "urn " + hand.name() + " grows by more than the limit of "
                                + Messages.grouped(ScriptLimits.HAND_SIZE) + " balls",
                        "; keep its counts in variables, or use steps with 'back'");
    }

    static Listed one(long ball) {
        return new Listed(List.of(constant(ball)), BallSet.of(ball, ball));
    }

    /** A number as a hand of one ball. */
    Listed ball(Expression number, Place place) {
        Expression ball = code.shared(number);
        code.require(ball, -BallSet.LARGEST_NUMBER, BallSet.LARGEST_NUMBER, LabelCodes.tooLarge(place));
        return ball instanceof Constant constant
                ? one(BallSet.NUMBERS.filter().of(constant.value()))
                : new Listed(List.of(ball), BallSet.NUMBERS);
    }

    /** The same balls in a core hand, with no keep pending. Use the result in place of the pile. */
    Held held(Pile pile, Place place) {
        return pile instanceof Held held && held.keep() == null ? held : copy(pile, place);
    }

    /** The same balls in a hand that the caller may change. Use the result in place of the pile. */
    Held copy(Pile pile, Place place) {
        boolean inPlace =
                pile instanceof Held held && held.isFresh() && held.view().equals(BallMap.IDENTITY);
        Hand hand = inPlace ? ((Held) pile).hand() : code.hand("");
        store(hand, pile, place);
        return Held.of(hand, pile.contents(), true);
    }

    /** Makes the pile all that the hand holds. The pile may read that hand. */
    void store(Hand hand, Pile pile, Place place) {
        if (pile instanceof Listed listed) {
            Listed evaluated = reads(listed, hand::equals) ? saved(listed) : listed;
            code.add(new Clear(hand));
            append(hand, evaluated, place);
            return;
        }
        Held held = (Held) pile;
        if (held.hand() == hand && !held.view().equals(BallMap.IDENTITY)) {
            store(hand, copy(held, place), place);
            return;
        } else if (held.hand() != hand) {
            code.add(new Clear(hand));
            code.add(new PushAll(hand, held.hand(), code.table(held.view()), full(hand, place)));
        }
        Keep keep = held.keep();
        if (keep != null && !Folding.is(keep.dropped(), 0)) {
            code.add(new Discard(
                    hand,
                    labels.values(held.balls()),
                    keep.highest() ? Discard.Rule.LOWEST : Discard.Rule.HIGHEST,
                    List.of(keep.dropped())));
        }
    }

    /** The pile must not read the hand. */
    void append(Hand hand, Pile pile, Place place) {
        if (pile instanceof Listed listed) {
            List<Expression> items = listed.items();
            for (int first = 0, end = 1; first < items.size(); end++) {
                if (end == items.size()
                        || !(items.get(first) instanceof Constant ball && Folding.is(items.get(end), ball.value()))) {
                    code.add(new Push(hand, items.get(first), constant(end - first), full(hand, place)));
                    first = end;
                }
            }
        } else {
            Held held = held(pile, place);
            code.add(new PushAll(hand, held.hand(), code.table(held.view()), full(hand, place)));
        }
    }

    Listed saved(Listed listed) {
        return listed.isConstant()
                ? listed
                : new Listed(listed.items().stream().map(code::saved).toList(), listed.balls());
    }

    static boolean reads(Value value, Predicate<Hand> test) {
        if (value instanceof Held held) {
            return test.test(held.hand());
        }
        return anyReads(
                value instanceof Amount amount ? List.of(amount.top(), amount.bottom()) : ((Listed) value).items(),
                test);
    }

    private static boolean anyReads(List<Expression> expressions, Predicate<Hand> test) {
        for (Expression expression : expressions) {
            if ((expression instanceof Aggregate aggregate && test.test(aggregate.hand()))
                    || anyReads(expression.operands(), test)) {
                return true;
            }
        }
        return false;
    }

    /** The same value, which no later change can reach. */
    Value frozen(Value value, Place place) {
        if (value instanceof Amount amount) {
            return new Amount(code.saved(amount.top()), code.saved(amount.bottom()), amount.isCondition());
        }
        return value instanceof Listed listed ? saved(listed) : copy((Held) value, place);
    }

    /** What a further view gives for the balls. If it has them all, their number stays the same. */
    Pile mapped(Pile pile, BallMap view, boolean hasAll, Place place) {
        BallSet image = pile.balls().image(view);
        if (hasAll && pile instanceof Listed listed) {
            BallMap total = code.table(view.orElse(BallMap.ZERO));
            return new Listed(
                    listed.items().stream()
                            .map(ball -> lookup(total, ball, Fault.overflow(place)))
                            .toList(),
                    image);
        }
        Held held = held(pile, place);
        return new Held(
                held.hand(), through(held, view), image, hasAll ? held.size() : Contents.VARIES, null, held.isFresh());
    }

    private static BallMap through(Held held, BallMap view) {
        return held.view().equals(BallMap.IDENTITY) ? view : held.view().then(view);
    }

    /** Keeps or drops so many of the highest or lowest balls, or all if there are fewer. */
    Held cut(Pile pile, boolean keeps, boolean highest, Expression count, Place place) {
        Held held = held(pile, place);
        Expression size = size(held, place);
        Expression k = code.saved(count);
        Expression rest = minus(size, k, place);
        Keep keep = keeps
                ? new Keep(highest, apply(Operator.MIN, k, size, place), rest)
                : new Keep(!highest, apply(Operator.MAX, rest, ZERO, place), k);
        long kept = keep.kept() instanceof Constant constant ? Math.max(0, constant.value()) : Contents.VARIES;
        return new Held(held.hand(), held.view(), held.balls(), kept, keep, held.isFresh());
    }

    /** A statistic of what the view gives for the balls of a hand with no keep pending. */
    Expression aggregate(Statistic statistic, Held held, BallMap view, List<Expression> arguments, Fault tooFew) {
        BallMap whole = through(held, view);
        Aggregate aggregate = new Aggregate(
                statistic,
                held.hand(),
                code.table(statistic == Statistic.SUM ? whole.orElse(BallMap.ZERO) : whole),
                arguments,
                tooFew);
        Span balls = held.size() == Contents.VARIES ? new Span(0, held.hand().capacity()) : Span.of(held.size());
        Span values = held.balls().isEmpty()
                ? Span.ZERO
                : view.image(held.balls().first(), held.balls().last());
        Span bounds = statistic.bounds(balls, values, arguments.isEmpty() ? Span.ZERO : code.bounds(arguments.get(0)));
        return code.bounded(aggregate, bounds.isEmpty() ? Span.ANY : bounds);
    }

    Expression total(Held held, BallMap view, Place place) {
        return aggregate(Statistic.SUM, held, view, List.of(), Fault.overflow(place));
    }

    Expression size(Pile pile, Place place) {
        if (pile.size() != Contents.VARIES) {
            return constant(pile.size());
        }
        Held held = (Held) pile;
        return held.keep() == null
                ? total(held, BallMap.ONE, place)
                : held.keep().kept();
    }

    /** Of a hand of numbers. */
    Expression sum(Pile pile, Place place) {
        BallMap values = labels.values(pile.balls());
        if (pile instanceof Listed listed) {
            Expression sum = ZERO;
            for (Expression ball : listed.items()) {
                sum = plus(sum, lookup(values, ball, Fault.overflow(place)), place);
            }
            return sum;
        }
        Held held = (Held) pile;
        Keep keep = held.keep();
        if (keep == null) {
            return total(held, values, place);
        }
        return aggregate(
                keep.highest() ? Statistic.TOP : Statistic.BOTTOM,
                held,
                values,
                List.of(keep.kept()),
                Fault.overflow(place));
    }

    Expression count(Held held, BallSet counted, Place place) {
        return total(held, counted.indicator(), place);
    }

    /** How many balls are this one. */
    Expression copies(Held held, Expression ball, Place place) {
        return ball instanceof Constant constant
                ? count(held, BallSet.of(constant.value(), constant.value()), place)
                : aggregate(
                        Statistic.COUNT_BETWEEN, held, BallMap.IDENTITY, List.of(ball, ball), Fault.overflow(place));
    }

    /** The same balls, with no keep pending, and a fault unless there is just one. */
    Pile single(Pile pile, Place place) {
        Pile settled = pile instanceof Listed && pile.size() == 1 ? pile : held(pile, place);
        code.failIf(
                not(equal(size(settled, place), ONE)),
                new Fault(
                        place,
                        "this must be one ball, but the hand holds more or none",
                        "; for several write h.count(...) > 0, or t.each(h) with a table"));
        return settled instanceof Held held
                ? new Held(held.hand(), held.view(), held.balls(), 1, null, held.isFresh())
                : settled;
    }

    /** Of a hand that holds one. */
    Expression ballOf(Pile single, Place place) {
        return single instanceof Listed listed
                ? listed.items().get(0)
                : total(held(single, place), BallMap.IDENTITY, place);
    }

    /** Writes a loop over the different balls of a copy of the pile. The body gets a ball, and how often it occurs. */
    void forEachLabel(Pile pile, Place place, BiConsumer<Expression, Expression> body) {
        Held copy = copy(pile, place);
        Held rest = Held.of(copy.hand(), new Contents(copy.balls(), Contents.VARIES), true);
        code.repeat(
                aggregate(Statistic.SETS, rest, BallMap.IDENTITY, List.of(ONE), Fault.overflow(place)), place, () -> {
                    Expression ball = code.saved(
                            aggregate(Statistic.BOTTOM, rest, BallMap.IDENTITY, List.of(ONE), Fault.overflow(place)));
                    body.accept(ball, copies(rest, ball, place));
                    code.add(new Discard(rest.hand(), BallMap.IDENTITY, Discard.Rule.BETWEEN, List.of(ball, ball)));
                });
    }

    /** A second use of a hand, which the first must not change in place. */
    static Held borrowed(Held held) {
        return new Held(held.hand(), held.view(), held.balls(), held.size(), held.keep(), false);
    }
}
