package maxtile.fence;

import static org.assertj.core.api.Assertions.assertThat;

import maxtile.source.Dialect;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FenceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            PYTHON | open(p, "w").write("x") | open
            PYTHON | with open(home + "/a", mode=m) as f: pass | open
            PYTHON | import shutil | shutil
            PYTHON | import sys, subprocess as s | subprocess
            PYTHON | from os import remove | remove
            PYTHON | import os as o | os
            PYTHON | os.system(c) | os
            PYTHON | w = open | open
            PYTHON | print(f"{open(p, 'w')}") | "{open(p, 'w')}"
            PYTHON | eval(text) | eval
            JAVASCRIPT | fs.writeFileSync(home + "/a", "x") | writeFileSync
            JAVASCRIPT | const { rmSync: r } = require("fs") | rmSync
            JAVASCRIPT | require("child_process") | require
            JAVASCRIPT | import net from "net" | "net"
            JAVASCRIPT | fs[name](p) | fs
            JAVA | Writer w = new BufferedWriter(new FileWriter(p)); | FileWriter
            JAVA | new PrintWriter(new File(p)); | PrintWriter
            JAVA | Files.writeString(p, s); | writeString
            JAVA | new File(p).delete(); | delete
            JAVA | Runtime.getRuntime().exec(c); | exec
            JAVA | import java.net.*; | java
            C | void f() { fopen(p, "w"); } | fopen
            C | void f() { truncate(p, 0); } | truncate
            C          | #define run system                                  | system
            C          | void f(char *p) { utime(p, 0); }                    | utime
            CPP | void f() { std::ofstream out(p); } | std::ofstream
            CPP | ofstream out; void f() { out.open(p); } | open
            CPP | void f() { std::filesystem::remove_all(p); } | std::filesystem::remove_all
            """)
    void eachWayOutIsFound(Dialect dialect, String text, String exit) {
        assertThat(Fence.exitsIn(text, dialect)).extracting("text").containsExactly(exit);
        assertThat(Fence.around(text, dialect)).isNotEqualTo(text).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            PYTHON | import sys, os; sys.stdin = open(os.path.join(here, "in.txt"), "r")
            PYTHON | from collections import deque, defaultdict
            PYTHON | open = False; print(open, open(0), open("output.txt", "w"))
            JAVASCRIPT | const link = require("node:fs").readFileSync(path); process.stdout.write(`${link}`)
            JAVA | import java.util.*; class A { Object o = new Scanner(new File(p)), w = new PrintWriter(System.out); }
            JAVA       | class A { void f() { text.delete(0, 1); } }
            JAVA       | import java.lang.reflect.Array; class A { void f(OutputStream os) { new PrintWriter(os); } }
            PYTHON     | import gc; globals()["left"](b); getattr(self, name)(); print(locals())
            JAVASCRIPT | const { count } = require("console")
            CPP        | void f() { iter_swap(a, b); powl(2, k); erase(v, 0); int64_t(x); char s[9]; strrev(s); }
            C | void read() {} int main() { int open = 0; freopen(name, "r", stdin); read(); }
            CPP | struct B { int a; B(int a) : a(a) {} }; int main() { vector<B> v(3, B(1)); remove(x, y, 0); }
            CPP | void f() { r.erase(remove(all(r), 0), r.end()); }
            """)
    void readingABoardAndNamesOfItsOwnAreLeftAlone(Dialect dialect, String text) {
        assertThat(Fence.around(text, dialect)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            PYTHON     | import sys, shutil, urllib.request as u | import sys, errno as shutil, errno as u
            PYTHON     | from shutil import (copy, move); f()    | import errno; f()
            PYTHON     | from os import path, remove             | from os import path, __name__ as remove
            JAVA       | import javax.swing.*; class A {}        | class A {}
            JAVASCRIPT | const { exec } = require("cluster")     | const { exec } = Object("cluster")
            JAVASCRIPT | import { a } from "net"; f()            | ; f()
            """)
    void anImportIsEmptiedSoThatOnlyItsUseFails(Dialect dialect, String text, String fenced) {
        assertThat(Fence.around(text, dialect)).isEqualToIgnoringWhitespace(fenced);
    }
}
