package org.urnbench.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Section;
import org.urnbench.internal.engine.Gallery;
import org.urnbench.internal.syntax.ModelFile;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.tally.Chances;

class SolverTest {
    private static Model model(String steps, String rest) {
        return Models.parse("dice: {coin: [H, T]}\nsteps: {" + steps + "}\n" + rest.replace("; ", "\n"));
    }

    @ParameterizedTest
    @MethodSource("org.urnbench.internal.engine.Gallery#names")
    void solvesTheGallery(String name) {
        Model model = Models.builtIn(name);
        Solution solution =
                Solver.solve(Models.facts(model), name.equals("birthday-wait") ? Budget.FULL : Budget.BESIDE_A_RUN);
        Map<String, BigFraction> found = new HashMap<>();
        for (int i = 0; i < model.questions().size(); i++) {
            found.put(model.questions().get(i).name(), solution.answer(i).orElseThrow());
        }
        assertThat(found).isEqualTo(Gallery.answers().get(name));
        assertThat(solution.unprovenSections()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "urn-with, 1/4",
        "urn-without, 1/5",
        "two-urns, 25/128",
        "deck, 125902/162545",
        "jokers, 46656",
        "six-different, 5/324"
    })
    void solvesTheWorkloads(String name, String answer) {
        assertThat(Solver.solve(Models.facts(Models.builtIn(name)), Budget.BESIDE_A_RUN)
                        .answer(0))
                .contains(Gallery.fraction(answer));
    }

    /** Each answer is a closed form. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            # A geometric wait: (2 - p) / p^2, then p / (1 - q^3) for the first of three players
            a: {from: d6, until: count(6) == 1} | ask: n * n | 66
            a: {from: d6, until: sum - 6 * n == 0 or ends(6)}, b: {from: d6, until: ends(6)}, c: {from: d6, until: ends(6)} | ask: a.n <= b.n and a.n <= c.n | 36/91
            # The longer of two waits for a head: 2 + 2 - 4/3
            a: {from: coin, until: H == 1}, b: {from: coin, until: H == 1} | ask: a.n + (b.n > a.n) * (b.n - a.n) | 8/3
            # Penney's game, and Conway's rule for a pattern's wait
            a: {from: coin, until: 'ends(H, H, H) or ends(T, H, H)'} | ask: ends(T, H, H) | 7/8
            a: {from: coin, until: 'ends(H, T, H, T, H)'} | ask: n | 42
            # Gambler's ruin lasts a * b bets; Wald's identity
            a: {from: coin, until: H - T == 150 or T - H == 100} | ask: n | 15000
            a: {from: d6, until: count(6) == 2} | ask: sum | 42
            # Polya's urn from one of each is uniform; a full house; the sum of a lottery draw
            a: {from: u, back: 2, draw: 200} | urns: {u: [r, w]}; ask: r == 37 | 1/201
            a: {from: u, draw: 5} | urns: {u: {A: 4, B: 4, C: 4, D: 4, E: 4, F: 4, G: 4, H: 4, I: 4, J: 4, K: 4, L: 4, M: 4}}; ask: most == 3 and distinct == 2 | 6/4165
            a: {from: u, draw: 6} | urns: {u: [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30]}; ask: sum == 21 | 1/593775
            # A first passage (a Catalan number over 2^7) in a walk with endless states; long runs; the meeting problem
            a: {from: coin, until: H - T == 1} | ask: n == 7 | 5/128
            a: {from: d6, draw: 6000} | ask: sum - count(6) | 20000
            a: {from: coin, draw: 10001} | ask: H > 5000 | 1/2
            a: {from: d200}, b: {from: d200} | ask: a.sum - b.sum in -50..50 | 353/800
            # The commonest label of many balls: a binomial, a hypergeometric, and Polya's uniform law
            a: {from: d2, draw: 30} | ask: most == 15 | 9694845/67108864
            a: {from: u, draw: 24} | urns: {u: {a: 12, b: 12, c: 12}}; ask: most == 8 | 539055/5563012
            a: {from: u, draw: 300, back: 2} | urns: {u: [a, b, c]}; ask: most == 100 | 1/45451
            # A large straight; rolls until a Yahtzee; huge sources cost nothing per ball
            a: {roll: [d6, d6, d6, d6, d6]} | ask: distinct == 5 and max - min == 4 | 5/162
            a: {roll: [d6, d6, d6, d6, d6], until: most == 5} | ask: n | 1296
            a: {from: d1000000000, draw: 2} | ask: most == 2 | 1/1000000000
            a: {from: u, draw: 2} | urns: {u: {r: 500000000, w: 500000000}}; ask: r == 1 | 500000000/999999999
            """)
    void solvesOtherClassics(String steps, String rest, String answer) {
        assertThat(Solver.solve(Models.facts(model(steps, rest)), Budget.FULL).answer(0))
                .contains(Gallery.fraction(answer));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a: {roll: [d6, d6], until: sum == 13} | ask: n | the 'until' of step 'a' can never hold;
            a: {from: d6, until: distinct == 7} | ask: n | the 'until' of step 'a' can never hold;
            a: {from: d6, until: sum == 10} | ask: n | can never hold in some trials
            a: {from: d6}, b: {from: d6, until: sum == 10} | ask: a.sum | step 'b' can never hold
            a: {from: d6} | given: sum > 6; ask: sum | the 'given' of question 'answer' can never hold
            a: {from: d6}, b: {from: u, until: r == 2} | urns: {u: [r, w]}; ask: a.sum | urn u runs dry in step 'b'
            a: {from: d6, until: count(6) == 1} | ask: top(2) | top(2) needs 2 balls
            a: {from: d6} | ask: sum * 9223372036854775807 | overflow
            """)
    void findsFaults(String steps, String rest, String message) {
        assertThatThrownBy(() -> Solver.solve(Models.facts(model(steps, rest)), Budget.BESIDE_A_RUN))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("test:")
                .hasMessageContaining(message);
    }

    @Test
    void aQuestionThatIsTooLargeLeavesTheOthersTheirAnswers() {
        Model model = model("a: {from: d365, draw: 300}", "ask: {large: most + distinct, small: count(1)}");
        Solution solution = Solver.solve(Models.facts(model), Budget.BESIDE_A_RUN);
        assertThat(solution.answer(0)).isEmpty();
        assertThat(solution.reason(0)).isEqualTo("it has too many states");
        assertThat(solution.answer(1)).contains(new BigFraction(300, 365));
    }

    @Test
    void aWaitThatCannotBeSearchedToItsEndIsNamed() {
        String steps = "a: {from: d3, until: 2 * count(1) - n == 1}, b: {from: d6, until: ends(6)}";
        Solution solution = Solver.solve(Models.facts(model(steps, "ask: a.n == 1")), Budget.BESIDE_A_RUN);
        assertThat(solution.answer(0)).contains(new BigFraction(1, 3));
        assertThat(solution.unprovenSections()).extracting(Section::name).containsExactly("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            5; z = [1, 2, 2][z % 4 + 1]
            5; z = 1 // (z - 7)
            5; z = t[z]
            5; z = draw(u, z).sum
            5; z = roll(u, z % 5).max
            0; z = z % 7
            """)
    void aScriptThatCannotBeSearchedNamesItsFirstPossibleFault(int line, String statement) {
        String text = "urns: {u: 1..5}\ntables: {t: {1: 2}}\ntrial: |\n  z = d100000 * d100000\n  if d2 == 1: "
                + statement + "\nask: d6";
        Facts facts = Facts.of(ModelFile.parse("m", text).program(Map.of(), new ArrayList<>()));
        Solution solution = Solver.solve(facts, Budget.BESIDE_A_RUN);
        assertThat(solution.answer(0)).contains(new BigFraction(7, 2));
        assertThat(solution.unprovenSections())
                .extracting(section -> section.place().line())
                .isEqualTo(line == 0 ? List.of() : List.of(line));
    }

    @Test
    void aWaitHasItsGeometricLaw() {
        Chances law = Solver.solve(Models.facts(Models.builtIn("jokers")), Budget.BESIDE_A_RUN)
                .distribution(0, 500_000)
                .orElseThrow();
        for (long n : new long[] {1, 2, 46_656, 500_000}) {
            double expected = Math.exp((double) (n - 1) * Math.log1p(-1 / 46_656.0)) / 46_656;
            assertThat(law.of(n)).isCloseTo(expected, withinPercentage(1e-7));
        }
        assertThat(law.of(0)).isZero();
    }

    @Test
    void aConditionalWaitHasItsLaw() {
        Chances law = Solver.solve(Models.facts(Models.builtIn("six-with-only-evens")), Budget.BESIDE_A_RUN)
                .distribution(0, 10)
                .orElseThrow();
        assertThat(law.of(3)).isCloseTo(2 / 27.0, within(1e-15));
    }
}
