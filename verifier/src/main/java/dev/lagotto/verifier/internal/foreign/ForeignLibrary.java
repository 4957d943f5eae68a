package dev.lagotto.verifier.internal.foreign;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.LibraryExport;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.verifier.ForeignValue;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;

/** The interop messages of Lagotto's foreign objects, answered from their {@link Traits}. */
public final class ForeignLibrary extends InteropLibrary {
    private static final int ANSWER = 42;

    private final Class<?> receiverClass;
    private final boolean hasState;

    @CompilationFinal
    private boolean used;

    private ForeignLibrary(Class<?> receiverClass, boolean hasState) {
        this.receiverClass = receiverClass;
        this.hasState = hasState;
    }

    public static void register(Class<?> type) {
        LibraryExport.register(type, new Export(type));
    }

    @GeneratedBy(ForeignValue.class) // Truffle prints an export through this annotation.
    private static final class Export extends LibraryExport<InteropLibrary> {
        Export(Class<?> type) {
            super(InteropLibrary.class, type, false);
        }

        static boolean isAdopted(Node library) {
            return assertAdopted(library);
        }

        @Override
        protected InteropLibrary createUncached(Object receiver) {
            return new ForeignLibrary(receiver.getClass(), false);
        }

        @Override
        protected InteropLibrary createCached(Object receiver) {
            return new ForeignLibrary(receiver.getClass(), receiver == ForeignValue.STATEFUL);
        }
    }

    /** An export with state does what generated ones do: it must be adopted, and specializes at its first message. */
    private Traits traits(Object receiver) {
        if (hasState) {
            assert Export.isAdopted(this);
            if (!used) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                used = true;
            }
        }
        return Traits.of(receiver);
    }

    @Override
    public boolean accepts(Object receiver) {
        return receiver.getClass() == receiverClass;
    }

    @Override
    public boolean isAdoptable() {
        return hasState;
    }

    @Override
    public boolean isNull(Object receiver) {
        return traits(receiver).isNull();
    }

    @Override
    public boolean isBoolean(Object receiver) {
        return traits(receiver).boxed() instanceof Boolean;
    }

    @Override
    public boolean asBoolean(Object receiver) throws UnsupportedMessageException {
        return unboxed(receiver, Boolean.class);
    }

    @Override
    public boolean isString(Object receiver) {
        return traits(receiver).boxed() instanceof String;
    }

    @Override
    public String asString(Object receiver) throws UnsupportedMessageException {
        return unboxed(receiver, String.class);
    }

    @Override
    public boolean isExecutable(Object receiver) {
        return traits(receiver).executable();
    }

    @Override
    public Object execute(Object receiver, Object... arguments) throws UnsupportedMessageException {
        require(isExecutable(receiver));
        Object result = receiver instanceof ForeignFunction function ? function.body.apply(arguments) : ANSWER;
        return result == null ? ForeignValue.NULL : result;
    }

    @Override
    public boolean hasArrayElements(Object receiver) {
        return traits(receiver).elements() != null;
    }

    @Override
    public long getArraySize(Object receiver) throws UnsupportedMessageException {
        return elements(receiver).size();
    }

    @Override
    public boolean isArrayElementReadable(Object receiver, long index) {
        List<?> elements = traits(receiver).elements();
        return elements != null && index >= 0 && index < elements.size();
    }

    @Override
    public Object readArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        List<?> elements = elements(receiver);
        if (!isArrayElementReadable(receiver, index)) {
            throw InvalidArrayIndexException.create(index);
        }
        return elements.get((int) index);
    }

    @Override
    public boolean hasMembers(Object receiver) {
        return traits(receiver).members();
    }

    @Override
    public Object getMembers(Object receiver, boolean includeInternal) throws UnsupportedMessageException {
        require(hasMembers(receiver));
        return Traits.MemberNames.INSTANCE;
    }

    @Override
    public boolean isMemberReadable(Object receiver, String member) {
        return hasMembers(receiver) && member.equals(Traits.MEMBER);
    }

    @Override
    public Object readMember(Object receiver, String member)
            throws UnsupportedMessageException, UnknownIdentifierException {
        require(hasMembers(receiver));
        if (!isMemberReadable(receiver, member)) {
            throw UnknownIdentifierException.create(member);
        }
        return ANSWER;
    }

    @Override
    public boolean isNumber(Object receiver) {
        return traits(receiver).boxed() instanceof Number;
    }

    /** The whole numbers are small, but for the one that fits nothing else. */
    @Override
    public boolean fitsInByte(Object receiver) {
        return traits(receiver).boxed() instanceof Integer;
    }

    @Override
    public byte asByte(Object receiver) throws UnsupportedMessageException {
        return (byte) asInt(receiver);
    }

    @Override
    public boolean fitsInShort(Object receiver) {
        return fitsInByte(receiver);
    }

    @Override
    public short asShort(Object receiver) throws UnsupportedMessageException {
        return (short) asInt(receiver);
    }

    @Override
    public boolean fitsInInt(Object receiver) {
        return fitsInByte(receiver);
    }

    @Override
    public int asInt(Object receiver) throws UnsupportedMessageException {
        return unboxed(receiver, Integer.class);
    }

    @Override
    public boolean fitsInLong(Object receiver) {
        return fitsInByte(receiver);
    }

    @Override
    public long asLong(Object receiver) throws UnsupportedMessageException {
        return asInt(receiver);
    }

    @Override
    public boolean fitsInBigInteger(Object receiver) {
        return fitsInByte(receiver) || traits(receiver).boxed() instanceof BigInteger;
    }

    @Override
    public BigInteger asBigInteger(Object receiver) throws UnsupportedMessageException {
        return fitsInByte(receiver) ? BigInteger.valueOf(asInt(receiver)) : unboxed(receiver, BigInteger.class);
    }

    @Override
    public boolean fitsInFloat(Object receiver) {
        return fitsInByte(receiver) || traits(receiver).boxed() instanceof Double;
    }

    @Override
    public float asFloat(Object receiver) throws UnsupportedMessageException {
        return (float) asDouble(receiver);
    }

    @Override
    public boolean fitsInDouble(Object receiver) {
        return fitsInFloat(receiver);
    }

    @Override
    public double asDouble(Object receiver) throws UnsupportedMessageException {
        require(fitsInDouble(receiver));
        return unboxed(receiver, Number.class).doubleValue();
    }

    private <T> T unboxed(Object receiver, Class<T> type) throws UnsupportedMessageException {
        Object boxed = traits(receiver).boxed();
        require(type.isInstance(boxed));
        return type.cast(Objects.requireNonNull(boxed));
    }

    private List<?> elements(Object receiver) throws UnsupportedMessageException {
        List<?> elements = traits(receiver).elements();
        require(elements != null);
        return Objects.requireNonNull(elements);
    }

    private static void require(boolean supported) throws UnsupportedMessageException {
        if (!supported) {
            throw UnsupportedMessageException.create();
        }
    }
}
