package org.urnbench.internal.usercode;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the names that are read while an instance is made. A param among them is read before it has been set. */
final class ConstructionReads extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final Map<String, Integer> lines = new HashMap<>();

    /** Those of the class in hand that no constructor has been seen to call yet. */
    private final List<MethodTree> methods = new ArrayList<>();

    private ConstructionReads(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    /** Each name with a line that reads it. */
    static Map<String, Integer> in(CompilationUnitTree unit, SourcePositions positions) {
        ConstructionReads reads = new ConstructionReads(unit, positions);
        for (Tree declared : unit.getTypeDecls()) {
            if (declared instanceof ClassTree type) {
                reads.follow(type);
            }
        }
        return reads.lines;
    }

    private void follow(ClassTree type) {
        methods.clear();
        List<Tree> initialisers = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            if (member instanceof MethodTree method) {
                methods.add(method);
            } else {
                initialisers.add(member);
            }
        }
        if (methods.stream().anyMatch(method -> method.getName().contentEquals("trial"))) {
            methods.removeIf(method -> method.getName().contentEquals("<init>")
                    && !method.getParameters().isEmpty());
            scan(initialisers, null);
            call("<init>");
        }
    }

    private void call(CharSequence name) {
        List<MethodTree> called = methods.stream()
                .filter(method -> method.getName().contentEquals(name))
                .toList();
        methods.removeAll(called);
        called.forEach(method -> scan(method.getBody(), null));
    }

    private void read(CharSequence name, Tree at) {
        lines.putIfAbsent(name.toString(), (int) unit.getLineMap().getLineNumber(positions.getStartPosition(unit, at)));
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
        read(identifier.getName(), identifier);
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree member, @Nullable Void unused) {
        if (member.getExpression() instanceof IdentifierTree owner
                && owner.getName().contentEquals("this")) {
            read(member.getIdentifier(), member);
        }
        return super.visitMemberSelect(member, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree invocation, @Nullable Void unused) {
        if (invocation.getMethodSelect() instanceof IdentifierTree method) {
            call(method.getName());
        }
        return super.visitMethodInvocation(invocation, null);
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
        return scan(assignment.getExpression(), null);
    }

    /** Its body runs later. */
    @Override
    public @Nullable Void visitLambdaExpression(LambdaExpressionTree lambda, @Nullable Void unused) {
        return null;
    }

    @Override
    public @Nullable Void visitClass(ClassTree nested, @Nullable Void unused) {
        return null;
    }
}
