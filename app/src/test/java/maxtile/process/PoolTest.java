package maxtile.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class PoolTest {
    @Test
    void workBesideAFailureHasEndedWhenTheFailureComesOut() {
        CountDownLatch begun = new CountDownLatch(1);
        AtomicBoolean hasEnded = new AtomicBoolean();
        Runnable endless = () -> {
            try {
                begun.countDown();
                new CountDownLatch(1).await();
            } catch (InterruptedException stopped) {
                hasEnded.set(true);
            }
        };
        try (Pool pool = new Pool()) {
            assertThatThrownBy(() -> pool.alongside(
                            endless,
                            () -> Pool.now(() -> {
                                begun.await();
                                throw new IllegalStateException("main");
                            })))
                    .hasMessage("main");
            assertThat(hasEnded).isTrue();
        }
    }
}
