package org.urnbench.internal.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Nearest;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands as picocli knows them. To start quickly it uses no annotations, and builds only the command asked for. */
final class Syntax {
    private static final String NAME = "urnbench";

    private Syntax() {}

    static ParseResult parse(Command command, List<String> args) {
        String name = NAME + " " + String.join(" ", command.words());
        ParseResult parsed = parse(spec(command, false).name(name), args);
        Command.Operands wanted = command.operands();
        int given = Arguments.operandsOf(parsed).size();
        boolean asksHelp = parsed.isUsageHelpRequested() || parsed.isVersionHelpRequested();
        if (!asksHelp && (given < wanted.fewest() || given > wanted.most())) {
            throw new BadInput("'" + String.join(" ", command.words()) + "' takes "
                    + (wanted.most() == 0 ? "no operands" : wanted.label()) + ", but got "
                    + (given == 0 ? "nothing" : String.join(" ", Arguments.operandsOf(parsed))) + "; for example: "
                    + NAME + " "
                    + command.example());
        }
        return parsed;
    }

    /** For arguments that name no command: they ask for help or the version, or are wrong. */
    static ParseResult parseWithoutCommand(List<String> args) {
        List<String> names = new ArrayList<>();
        for (Command command : Command.values()) {
            names.add(command.words().get(0));
        }
        if (!args.isEmpty() && !args.get(0).startsWith("-") && !names.contains(args.get(0))) {
            throw new BadInput("unknown command '" + args.get(0) + "'" + Nearest.hint(args.get(0), names)
                    + " (see 'urnbench --help')");
        }
        return parse(all(false), args);
    }

    private static ParseResult parse(CommandSpec spec, List<String> args) {
        // Values are converted by Arguments, and these converters would load dozens of classes.
        System.setProperty("picocli.converters.excludes", "java.*");
        CommandLine parser = new CommandLine(spec).setExpandAtFiles(false).setInterpolateVariables(false);
        try {
            return parser.parseArgs(args.toArray(new String[0]));
        } catch (ParameterException e) {
            List<String> near =
                    e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
            String hint = near.isEmpty() ? "" : "; did you mean " + String.join(" or ", near) + "?";
            String name = e.getCommandLine().getCommandSpec().qualifiedName();
            throw new BadInput(e.getMessage() + hint + " (see '" + name + " --help')", e);
        }
    }

    static String help(ParseResult parsed) {
        return parsed.commandSpec().commandLine().getUsageMessage(Ansi.OFF).replace("\r\n", "\n");
    }

    static String completion() {
        return AutoComplete.bash(NAME, new CommandLine(all(true)));
    }

    static String version() {
        try (InputStream in = Objects.requireNonNull(Syntax.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the version from the jar", e);
        }
    }

    private static CommandSpec all(boolean completePaths) {
        CommandSpec root = described(
                "Monte Carlo toolkit and benchmark for urn, card and dice experiments.", "run two-urns --trials 1e8");
        root.name(NAME)
                .usageMessage()
                .exitCodeListHeading("%nExit codes:%n")
                .exitCodeList(CommandLine.Model.UsageMessageSpec.keyValuesMap(
                        "0:done",
                        "1:the machine failed us (disk, memory)",
                        "2:bad usage or a faulty model",
                        "3:compare found a biased generator",
                        "130, 143:interrupted"));
        CommandSpec eureka = described("Dr. Eureka: solve a challenge, or deal many.", Command.EUREKA_SOLVE.example());
        for (Command command : Command.values()) {
            List<String> words = command.words();
            if (command == Command.EUREKA_SOLVE) {
                root.addSubcommand(words.get(0), eureka);
            }
            (words.size() == 1 ? root : eureka)
                    .addSubcommand(words.get(words.size() - 1), spec(command, completePaths));
        }
        return root;
    }

    private static CommandSpec spec(Command command, boolean completePaths) {
        CommandSpec spec = described(command.summary(), command.example());
        Command.Operands operands = command.operands();
        if (!operands.label().isEmpty()) {
            spec.addPositional(PositionalParamSpec.builder()
                    .paramLabel(operands.label())
                    .arity("0..*")
                    .index("0..*")
                    .hideParamSyntax(true)
                    .type(List.class)
                    .auxiliaryTypes(typeOf(operands.label(), completePaths))
                    .description(operands.help())
                    .build());
        }
        for (Flag flag : command.flags()) {
            OptionSpec.Builder option = OptionSpec.builder(flag.option()).description(flag.help());
            if (!flag.label().isEmpty()) {
                option.paramLabel(flag.label()).arity("1");
                option.type(flag.repeats() ? List.class : typeOf(flag.label(), completePaths));
                option.auxiliaryTypes(typeOf(flag.label(), completePaths));
            }
            if (!flag.choices().isEmpty()) {
                option.completionCandidates(flag.choices());
            }
            spec.addOption(option.build());
        }
        return spec;
    }

    private static Class<?> typeOf(String label, boolean completePaths) {
        return completePaths && (label.equals("FILE") || label.equals("DIR") || label.contains("MODEL"))
                ? File.class
                : String.class;
    }

    private static CommandSpec described(String summary, String example) {
        CommandSpec spec = CommandSpec.create().interpolateVariables(false);
        spec.parser().separator("=");
        spec.usageMessage()
                .description(summary)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .width(100)
                .longOptionsMaxWidth(24)
                .footerHeading("%nExample:%n")
                .footer("  " + NAME + " " + example);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .order(1)
                .description("Shows this help.")
                .build());
        spec.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .order(2)
                .description("Shows the version.")
                .build());
        return spec;
    }
}
