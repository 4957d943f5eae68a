import java.nio.file.Files

def readme = new File(checkout, 'README.md').getText('UTF-8')
def firstBlock = { language -> (readme =~ /(?s)```$language\R(.*?)```/)[0][1] }

def pom = new File(basedir, 'pom.xml')
pom.text = pom.text.replace('<!-- README -->', firstBlock('xml'))

def test = firstBlock('java')
def file = new File(basedir, "src/test/java/${(test =~ /class (\w+)/)[0][1]}.java")
file.parentFile.mkdirs()
file.text = test.startsWith('package ') ? test : 'package dev.lagotto.examples.nodes;\n' + test

def language = new File(checkout, 'examples/src/main').toPath()
Files.walk(language).each { Files.copy(it, basedir.toPath().resolve('src/main').resolve(language.relativize(it))) }
true
