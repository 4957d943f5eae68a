function test() {
  var array = [42, "", {}, []];
  var globalVar = true;
  for (element of array) { globalVar = element + 1; }
  return globalVar;
}
test();
