package demo;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class OldTest {
    @Parameterized.Parameter
    public Object value;

    @Parameterized.Parameters
    public static Object[] values() {
        return new Object[] {1, "a"};
    }

    @Test
    public void doubles() {
        TwiceNodeGen.create().execute(value);
    }
}
