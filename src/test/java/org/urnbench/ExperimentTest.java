package org.urnbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExperimentTest {
    private static final Experiment DIE = Experiment.mean(random -> random.nextInt(1, 7));

    @Test
    void aModelGivesCPythonsTotalAndTheExactFraction() {
        Experiment deck = Experiment.load("deck");
        assertThat(deck.simulation()
                        .generator("python")
                        .seed(100)
                        .trials(10_000)
                        .run()
                        .estimate()
                        .total())
                .isEqualTo(7763);
        assertThat(deck.solve().get("answer")).hasToString("125902/162545");
        assertThat(deck.with("lands", 0).solve().get("answer")).hasToString("0");
    }

    @Test
    void aLambdaGivesOneResultOnAnyThreadCountAndGenerator() {
        Simulation simulation = DIE.simulation().seed(1).trials(100_001);
        for (Simulation each :
                List.of(simulation, simulation.generator("python").fast(), simulation.generator(Random::new))) {
            Estimate alone = each.threads(1).run().estimate();
            assertThat(each.threads(7).run().estimate().distribution())
                    .isEqualTo(alone.distribution())
                    .hasSize(6);
            assertThat(alone.value()).isCloseTo(3.5, within(0.02));
        }
    }

    @Test
    void replayIsAPlainLoop() {
        Random random = new Random(5);
        long total = 0;
        for (int i = 0; i < 10_000; i++) {
            total += random.nextInt(1, 7);
        }
        assertThat(DIE.simulation()
                        .generator(Random::new)
                        .replay()
                        .seed(5)
                        .trials(10_000)
                        .run()
                        .estimate()
                        .total())
                .isEqualTo(total);
    }

    @Test
    void aStoppedRunIsRepeatedByItsSeedAndTrials() {
        for (Simulation open : List.of(
                DIE.simulation().relativePrecision(0.002), DIE.simulation().time(Duration.ofMillis(5)))) {
            Result result = open.run();
            assertThat(DIE.simulation()
                            .seed(result.seed())
                            .trials(result.trials())
                            .run())
                    .hasToString(result.toString());
        }
    }

    @Test
    void noSuccessGivesAnUpperBoundAndEqualValuesAWarning() {
        Estimate never = Experiment.probability(random -> false)
                .simulation()
                .trials(10)
                .clopperPearson()
                .confidence(0.9)
                .run()
                .estimate();
        assertThat(never.low()).isZero();
        assertThat(never.high()).isCloseTo(1 - Math.pow(0.05, 0.1), within(1e-9));
        Estimate constant =
                Experiment.mean(random -> 4).simulation().trials(10).run().estimate();
        assertThat(constant.high()).isNaN();
        assertThat(constant.toString()).startsWith("answer: 4.0; every trial");
    }

    @Test
    void mistakesAreNamed() {
        Result two = Experiment.parse("steps: {s: {roll: [d6]}}\nask: {six: sum == 6, pips: sum}")
                .simulation()
                .trials(10)
                .run();
        assertThatIllegalStateException().isThrownBy(two::estimate).withMessageContaining("[six, pips]");
        assertThatIllegalArgumentException().isThrownBy(() -> two.estimate("x")).withMessageContaining("[six, pips]");
        assertThatIllegalArgumentException().isThrownBy(() -> DIE.simulation().trials(0));
        assertThatIllegalArgumentException().isThrownBy(() -> DIE.simulation().precision(Double.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.load("deck").with("land", 1));
        ArithmeticException own = new ArithmeticException();
        assertThatThrownBy(Experiment.mean(random -> {
                            throw own;
                        })
                        .simulation()::run)
                .isSameAs(own);
    }

    @Test
    void aQuestionIsFoundUnderEitherSpellingOfAnAccent() {
        Result result = Experiment.parse("steps: {s: {roll: [d1]}}\nask: {de\u0301: sum}")
                .simulation()
                .trials(3)
                .run();
        assertThat(result.estimate("de\u0301").total()).isEqualTo(3);
        assertThat(result.estimate("d\u00e9").total()).isEqualTo(3);
    }

    @Test
    void anInterruptEndsTheRunAndIsKept() {
        Thread.currentThread().interrupt();
        Result result = DIE.simulation().trials(1L << 59).run();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.trials()).isLessThan(1L << 59);
    }

    @Test
    void fractionsAreReducedAndConvertAtAnySize() {
        BigInteger huge = BigInteger.TEN.pow(400);
        assertThat(new Fraction(BigInteger.valueOf(6), BigInteger.valueOf(-4))).hasToString("-3/2");
        assertThat(new Fraction(BigInteger.ZERO, BigInteger.valueOf(-7)))
                .isEqualTo(new Fraction(BigInteger.ZERO, BigInteger.ONE));
        assertThatIllegalArgumentException().isThrownBy(() -> new Fraction(BigInteger.ONE, BigInteger.ZERO));
        assertThat(new Fraction(huge.add(BigInteger.ONE), huge.shiftLeft(2)).doubleValue())
                .isEqualTo(0.25);
    }
}
