assert new File(basedir, 'build.log').text =~ /Specializations +1 of 2/
assert new File(basedir, 'target/site/lagotto/lagotto-pages/tests.html').text.contains('doublesNumbers')
