def executions = { path -> new File(basedir, path).readLines().drop(1).collect { it.split(',')[5] } }

assert executions('nodes/target/site/lagotto/lagotto.csv') == ['1', '0']
assert executions('app/target/site/lagotto-aggregate/lagotto.csv') == ['1', '1']
assert executions('target/site/lagotto-aggregate/lagotto.csv') == ['1', '1']
assert new File(basedir, 'build.log').text.contains('The coverage check passed.')
