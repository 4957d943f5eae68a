package demo;

import org.junit.jupiter.api.Test;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;

@Suite
@SelectClasses(Member.class)
class SuiteTest {}

class Member {
    @Test
    void doubles() {
        TwiceNodeGen.create().execute(1);
    }
}
