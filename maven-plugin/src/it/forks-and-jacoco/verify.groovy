assert new File(basedir, 'target/lagotto').list().size() == 2 : 'one data file per fork'
assert new File(basedir, 'build.log').text =~ /Specializations +2 of 2/
assert new File(basedir, 'build.log').text =~ /argLine set to .*jacoco.*-Dmine=kept .*lagotto-recorder/
assert new File(basedir, 'target/site/lagotto/index.html').text.contains('TwiceNode')

def jacoco = new File(basedir, 'target/site/jacoco/jacoco.csv').readLines().find { it.contains(',TwiceNode,') }.split(',')
assert jacoco[-2..-1] == ['0', '3'] : 'JaCoCo saw all methods run'
