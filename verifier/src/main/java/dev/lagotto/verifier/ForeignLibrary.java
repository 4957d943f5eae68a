package dev.lagotto.verifier;

import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.LibraryExport;
import java.math.BigInteger;
import java.util.List;

/**
 * The interop messages of {@link ForeignValue}. They are exported by hand, because what the DSL processor generates
 * does not load on an older Truffle.
 */
final class ForeignLibrary extends InteropLibrary {
    private static final int ANSWER = 42;
    private static final String MEMBER = "x";

    private enum MemberNames implements TruffleObject {
        INSTANCE
    }

    private final Class<?> receiverClass;

    private ForeignLibrary(Class<?> receiverClass) {
        this.receiverClass = receiverClass;
    }

    static void register() {
        for (Class<?> type : List.of(ForeignValue.class, MemberNames.class)) {
            LibraryExport.register(type, new Export(type));
        }
    }

    @GeneratedBy(ForeignValue.class) // Truffle prints an export through this annotation.
    private static final class Export extends LibraryExport<InteropLibrary> {
        Export(Class<?> type) {
            super(InteropLibrary.class, type, false);
        }

        @Override
        protected InteropLibrary createUncached(Object receiver) {
            return new ForeignLibrary(receiver.getClass());
        }

        @Override
        protected InteropLibrary createCached(Object receiver) {
            return createUncached(receiver);
        }
    }

    @Override
    public boolean accepts(Object receiver) {
        return receiver.getClass() == receiverClass;
    }

    @Override
    public boolean isAdoptable() {
        return false;
    }

    @Override
    public boolean isNull(Object receiver) {
        return receiver == ForeignValue.NULL;
    }

    @Override
    public boolean isBoolean(Object receiver) {
        return receiver == ForeignValue.BOXED_BOOLEAN;
    }

    @Override
    public boolean asBoolean(Object receiver) throws UnsupportedMessageException {
        require(isBoolean(receiver));
        return true;
    }

    @Override
    public boolean isString(Object receiver) {
        return receiver == ForeignValue.BOXED_STRING;
    }

    @Override
    public String asString(Object receiver) throws UnsupportedMessageException {
        require(isString(receiver));
        return "a";
    }

    @Override
    public boolean isExecutable(Object receiver) {
        return receiver == ForeignValue.EXECUTABLE;
    }

    @Override
    public Object execute(Object receiver, Object... arguments) throws UnsupportedMessageException {
        require(isExecutable(receiver));
        return ANSWER;
    }

    @Override
    public boolean hasArrayElements(Object receiver) {
        return receiver == ForeignValue.ARRAY || receiver == MemberNames.INSTANCE;
    }

    @Override
    public long getArraySize(Object receiver) throws UnsupportedMessageException {
        require(hasArrayElements(receiver));
        return length(receiver);
    }

    @Override
    public boolean isArrayElementReadable(Object receiver, long index) {
        return hasArrayElements(receiver) && index >= 0 && index < length(receiver);
    }

    @Override
    public Object readArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        require(hasArrayElements(receiver));
        if (!isArrayElementReadable(receiver, index)) {
            throw InvalidArrayIndexException.create(index);
        }
        return receiver == ForeignValue.ARRAY ? (Object) ((int) index + 1) : MEMBER;
    }

    @Override
    public boolean hasMembers(Object receiver) {
        return receiver == ForeignValue.MEMBERS;
    }

    @Override
    public Object getMembers(Object receiver, boolean includeInternal) throws UnsupportedMessageException {
        require(hasMembers(receiver));
        return MemberNames.INSTANCE;
    }

    @Override
    public boolean isMemberReadable(Object receiver, String member) {
        return hasMembers(receiver) && member.equals(MEMBER);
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
        return isWhole(receiver) || receiver == ForeignValue.BOXED_DOUBLE;
    }

    @Override
    public boolean fitsInByte(Object receiver) {
        return isWhole(receiver);
    }

    @Override
    public byte asByte(Object receiver) throws UnsupportedMessageException {
        require(isWhole(receiver));
        return ANSWER;
    }

    @Override
    public boolean fitsInShort(Object receiver) {
        return isWhole(receiver);
    }

    @Override
    public short asShort(Object receiver) throws UnsupportedMessageException {
        require(isWhole(receiver));
        return ANSWER;
    }

    @Override
    public boolean fitsInInt(Object receiver) {
        return isWhole(receiver);
    }

    @Override
    public int asInt(Object receiver) throws UnsupportedMessageException {
        require(isWhole(receiver));
        return ANSWER;
    }

    @Override
    public boolean fitsInLong(Object receiver) {
        return isWhole(receiver);
    }

    @Override
    public long asLong(Object receiver) throws UnsupportedMessageException {
        require(isWhole(receiver));
        return ANSWER;
    }

    @Override
    public boolean fitsInBigInteger(Object receiver) {
        return isWhole(receiver);
    }

    @Override
    public BigInteger asBigInteger(Object receiver) throws UnsupportedMessageException {
        require(isWhole(receiver));
        return BigInteger.valueOf(ANSWER);
    }

    @Override
    public boolean fitsInFloat(Object receiver) {
        return isNumber(receiver);
    }

    @Override
    public float asFloat(Object receiver) throws UnsupportedMessageException {
        require(isNumber(receiver));
        return isWhole(receiver) ? ANSWER : 0.5f;
    }

    @Override
    public boolean fitsInDouble(Object receiver) {
        return isNumber(receiver);
    }

    @Override
    public double asDouble(Object receiver) throws UnsupportedMessageException {
        require(isNumber(receiver));
        return isWhole(receiver) ? ANSWER : 0.5;
    }

    private static boolean isWhole(Object receiver) {
        return receiver == ForeignValue.BOXED_INT;
    }

    private static int length(Object array) {
        return array == ForeignValue.ARRAY ? 3 : 1;
    }

    private static void require(boolean supported) throws UnsupportedMessageException {
        if (!supported) {
            throw UnsupportedMessageException.create();
        }
    }
}
