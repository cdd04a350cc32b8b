package org.urnbench.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockSizesTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBlockStartsWhereTheLastEndedAndARangeHasOneSize(boolean growing) {
        BlockSizes sizes = new BlockSizes(64, growing);
        long before = 0;
        for (long block = 0; block < 1000; before += sizes.trialsOf(block++)) {
            assertThat(sizes.trialsBefore(block)).isEqualTo(before);
            assertThat(sizes.trialsOf(block + Math.min(1000, sizes.mostAtOnce(block)) - 1))
                    .isEqualTo(sizes.trialsOf(block));
        }
        assertThat(sizes.trialsOf(31)).isEqualTo(growing ? 1 : 64);
        assertThat(sizes.trialsOf(32)).isEqualTo(growing ? 2 : 64);
        assertThat(sizes.trialsOf(999)).isEqualTo(64);
    }
}
