def log = { number -> new File(basedir, "${number}.log").text }
def refusal = { number -> log(number).split('BUILD FAILURE')[1] }

assert refusal(1).contains('surefire:default-test ran tests without') && refusal(1).contains('@{argLine}')
assert refusal(2).contains('its forkCount is 0')
assert refusal(3).contains('1 JVM started under the agent and wrote no data')
assert log(4) =~ /Specializations +1 of 2/ && log(4).contains('The coverage check passed.')
assert log(5).count('Lagotto is skipped, because tests are.') == 3
assert refusal(6).contains("the include '*Twise*' matches no node class")
assert log(7).contains('The coverage check passed.')
