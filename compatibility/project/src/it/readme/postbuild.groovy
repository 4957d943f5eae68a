def summaries = new File(basedir, 'target/lagotto').listFiles().findAll { it.name.startsWith('summary') }
assert summaries.size() == 1
assert summaries[0].text.contains('doGeneric')
