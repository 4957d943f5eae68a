package dev.lagotto.recorder.internal.splice;

import java.io.OutputStream;
import java.util.Arrays;

/** A growing array of big-endian numbers. Unlike other streams, it can go back to fill one in. */
final class Bytes extends OutputStream {
    private byte[] data;
    private int size;

    Bytes(int capacity) {
        data = new byte[capacity];
    }

    int size() {
        return size;
    }

    @Override
    public void write(int value) {
        u1(value);
    }

    @Override
    public void write(byte[] source, int from, int length) {
        copy(source, from, from + length);
    }

    Bytes u1(int value) {
        reserve(1);
        data[size++] = (byte) value;
        return this;
    }

    Bytes u2(int value) {
        reserve(2);
        size += 2;
        setU2(size - 2, value);
        return this;
    }

    Bytes u4(int value) {
        return u2(value >>> 16).u2(value);
    }

    Bytes copy(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, data, size, to - from);
        size += to - from;
        return this;
    }

    Bytes copy(Bytes source) {
        return copy(source.data, 0, source.size);
    }

    void setU2(int at, int value) {
        data[at] = (byte) (value >>> 8);
        data[at + 1] = (byte) value;
    }

    void setU4(int at, int value) {
        setU2(at, value >>> 16);
        setU2(at + 2, value);
    }

    byte[] toArray() {
        return size == data.length ? data : Arrays.copyOf(data, size);
    }

    private void reserve(int more) {
        if (size + more > data.length) {
            data = Arrays.copyOf(data, 2 * (size + more));
        }
    }
}
