package org.urnbench.internal.battery;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.random.RandomGenerator;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES in counter mode, keyed by the seed: a cryptographic source that can be repeated. */
final class AesCounter implements RandomGenerator {
    static final Control GENERATOR = new Control("aes-counter", "", AesCounter::new);

    private static final byte[] ZEROS = new byte[4096];

    private final Cipher cipher;
    private final ByteBuffer buffer = ByteBuffer.allocate(ZEROS.length).position(ZEROS.length);

    private AesCounter(long seed) {
        byte[] key = ByteBuffer.allocate(16).putLong(seed).array();
        try {
            cipher = Cipher.getInstance("AES/CTR/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[16]));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public long nextLong() {
        if (!buffer.hasRemaining()) {
            try {
                cipher.update(ZEROS, 0, ZEROS.length, buffer.clear().array());
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException(e);
            }
        }
        return buffer.getLong();
    }
}
