package org.urnbench.internal.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a result folder holds. A file that is absent is an empty list.
 *
 * @param convergence for each question and back-end, a row per number of trials
 * @param coverage for one question, a row per seed
 */
public record Results(
        List<EstimateRow> estimates,
        List<DistributionRow> distributions,
        List<EstimateRow> convergence,
        List<EstimateRow> coverage,
        List<ThroughputRow> throughput,
        List<VerdictRow> verdicts,
        List<PeerRow> peers,
        @Nullable Environment environment,
        Baseline baseline,
        List<CheckRow> checks) {
    public Results {
        estimates = List.copyOf(estimates);
        distributions = List.copyOf(distributions);
        convergence = List.copyOf(convergence);
        coverage = List.copyOf(coverage);
        throughput = List.copyOf(throughput);
        verdicts = List.copyOf(verdicts);
        peers = List.copyOf(peers);
    }

    /** Without a baseline or checks. */
    public Results(
            List<EstimateRow> estimates,
            List<DistributionRow> distributions,
            List<EstimateRow> convergence,
            List<EstimateRow> coverage,
            List<ThroughputRow> throughput,
            List<VerdictRow> verdicts,
            List<PeerRow> peers,
            @Nullable Environment environment) {
        this(
                estimates,
                distributions,
                convergence,
                coverage,
                throughput,
                verdicts,
                peers,
                environment,
                Baseline.NONE,
                List.of());
    }

    public Results with(Baseline other) {
        return new Results(
                estimates,
                distributions,
                convergence,
                coverage,
                throughput,
                verdicts,
                peers,
                environment,
                other,
                checks);
    }

    public Results withChecks(List<CheckRow> other) {
        return new Results(
                estimates,
                distributions,
                convergence,
                coverage,
                throughput,
                verdicts,
                peers,
                environment,
                baseline,
                other);
    }
}
