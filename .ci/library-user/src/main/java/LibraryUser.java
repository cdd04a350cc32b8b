import org.urnbench.Experiment;

/** Prints the total of a seeded run of the given model, and the exact answer of deck. */
public final class LibraryUser {
    private LibraryUser() {}

    public static void main(String[] args) {
        System.out.println(Experiment.load(args[0])
                .simulation()
                .seed(1)
                .trials(300_000)
                .run()
                .estimate()
                .total());
        System.out.println(Experiment.load("deck").solve());
    }
}
