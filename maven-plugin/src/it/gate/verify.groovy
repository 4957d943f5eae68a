def log = new File(basedir, 'build.log').text
assert log.contains('The coverage check passed.')
assert log.contains('not in the baseline: uncovered demo.TwiceNode doString')
assert log.contains('specializations: 1 of 2 (50%) covered, below the minimum of 90%')
assert !new File(basedir, 'lagotto-baseline.txt').text.contains('doString')
