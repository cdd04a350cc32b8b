package org.urnbench.internal.generators;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.urnbench.internal.BadInput;

/** A user's own {@link RandomGenerator}, made through its public constructor that takes a {@code long} seed. */
final class UserClass implements Generator {
    private final Constructor<? extends RandomGenerator> constructor;

    private UserClass(Constructor<? extends RandomGenerator> constructor) {
        this.constructor = constructor;
    }

    /** Empty when there is no such class. None of its code runs until it is known to be a generator. */
    static Optional<Generator> load(String name, ClassLoader loader) {
        try {
            return Optional.of(new UserClass(constructorOf(Class.forName(name, false, loader))));
        } catch (ClassNotFoundException absent) {
            // Source code writes Outer.Inner for the class Outer$Inner.
            int dot = name.lastIndexOf('.');
            return dot < 0 ? Optional.empty() : load(name.substring(0, dot) + '$' + name.substring(dot + 1), loader);
        } catch (LinkageError e) {
            throw new BadInput(fault(name, "cannot be loaded: " + e), e);
        }
    }

    private static Constructor<? extends RandomGenerator> constructorOf(Class<?> type) {
        String name = type.getName();
        if (!RandomGenerator.class.isAssignableFrom(type)) {
            throw new BadInput(fault(name, "does not implement java.util.random.RandomGenerator"));
        }
        if (!Modifier.isPublic(type.getModifiers()) || Modifier.isAbstract(type.getModifiers())) {
            throw new BadInput(fault(name, "must be public and not abstract"));
        }
        try {
            return type.asSubclass(RandomGenerator.class).getConstructor(long.class);
        } catch (NoSuchMethodException e) {
            throw new BadInput(fault(name, "needs a constructor 'public " + type.getSimpleName() + "(long seed)'"), e);
        }
    }

    private static String fault(String name, String cause) {
        return "the generator class " + name + " " + cause;
    }

    @Override
    public String id() {
        return constructor.getDeclaringClass().getName();
    }

    @Override
    public String description() {
        return "a RandomGenerator class of your own";
    }

    @Override
    public RandomGenerator create(long seed) {
        try {
            return constructor.newInstance(seed);
        } catch (ReflectiveOperationException | LinkageError e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new BadInput(fault(id(), "could not be made with the seed " + seed + ": " + cause), cause);
        }
    }

    @Override
    public String toString() {
        return id();
    }
}
