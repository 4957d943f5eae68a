import dev.lagotto.recorder.data.DataFiles

def data = DataFiles.merge(DataFiles.list(new File(basedir, 'target/lagotto').toPath()))
assert data.tests().collectEntries { name, test -> [name, test.specializations().values()*.executions()] } == [
    'demo.OldTest.doubles[0]': [1L],
    'demo.OldTest.doubles[1]': [1L],
    'demo.ScriptsTest.add.x': [1L],
    'demo.ScriptsTest.loop.x': [1L],
    'demo.Member.doubles': [1L],
]
