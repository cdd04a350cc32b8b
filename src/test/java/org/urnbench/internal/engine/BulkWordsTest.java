package org.urnbench.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.urnbench.random.PythonRandom;

class BulkWordsTest {
    @Property(tries = 40, seed = "5")
    void theyAreTheWordsOfNextLong(@ForAll long seed) {
        BulkWords words = new BulkWords(100);
        List<LongFunction<RandomGenerator>> generators =
                List.of(SplittableRandom::new, s -> new SplittableRandom(s).split(), PythonRandom::new, Random::new);
        for (LongFunction<RandomGenerator> generator : generators) {
            RandomGenerator inBulk = generator.apply(seed);
            RandomGenerator oneByOne = generator.apply(seed);
            words.start(inBulk);
            for (int batch = 0; batch < 8; batch++) {
                assertThat(words.next(inBulk))
                        .isEqualTo(LongStream.generate(oneByOne::nextLong)
                                .limit(100)
                                .flatMap(word -> LongStream.of(word, word >>> 32))
                                .mapToInt(half -> (int) half)
                                .toArray());
            }
            words.finish();
            assertThat(inBulk.nextLong()).isEqualTo(oneByOne.nextLong());
        }
    }
}
