#include "support/shell.hpp"
#include "support/testing.hpp"

namespace unwed {
namespace {

class Laboratory : public testing::Test, public Shell {
 protected:
  Laboratory() { write("p.txt", std::string(proper_line) + "\n"); }

  /// What `verify` says after the script has changed a fresh certificate in c.
  Ran after(const std::string& tampering) const {
    return run("rm -rf c; unwed prove p.txt --out c > /dev/null && " + tampering +
               " && unwed verify c");
  }

  /// What `solve` does with an external solver that is this script.
  Ran with_solver(const std::string& script, const std::string& verb = "solve",
                  int seconds = 60) const {
    write("fake solver", "#!/bin/bash\n" + script);
    return run("chmod +x fake*; unwed " + verb + " --empty --order 2 --time-limit " +
               std::to_string(seconds) + " --solver external --command \"'./fake solver'\"");
  }
};

TEST_F(Laboratory, EachVerdictHasACertificateThatVerifies) {
  write("more.txt", "12.............. \n11..............\n12.....3..3..4..\n");
  EXPECT_EQ(out("unwed prove p.txt more.txt --out c"),
            "unique\nmultiple\nunsolvable\nunsolvable\n");
  EXPECT_EQ(out("unwed verify c"),
            "verified unique\nverified multiple\nverified unsolvable\nverified unsolvable\n");
  EXPECT_EQ(out("ls c/1"), "claim.json\nformula.cnf\nproof.drat\n");
  EXPECT_EQ(json_at(out("unwed verify c/1 --json"), "/verified"), "true");
  EXPECT_THAT(run("unwed prove p.txt --out c/1").err, HasSubstr("exists already"));
}

TEST_F(Laboratory, MarksSymbolsShapesAndEncodingsAreCertifiedToo) {
  for (const std::string encoding :
       {"log", "extended,amo=product,shuffle=3", "minimal,simplify=singles"}) {
    EXPECT_EQ(out("rm -rf c; unwed convert p.txt --eliminate --to-symbols A-I | unwed prove --out "
                  "c --encoding " +
                  encoding + "; unwed verify c"),
              "unique\nverified unique\n");
  }
  EXPECT_EQ(out("unwed prove --latin --side 3 --diagonal --out d; unwed verify d"),
            "unsolvable\nverified unsolvable\n");
}

TEST_F(Laboratory, ATamperedCertificateIsRejected) {
  ASSERT_EQ(after("true").out, "verified unique\n");
  for (const char* tampering : {
           ": > c/proof.drat",
           "rm c/proof.drat",
           "sed -i 's/\"...456/\"...45./' c/claim.json",
           "sed -i 's/\"...456/\"...457/' c/claim.json",
           "sed -i -E 's/(solutions\":\\[\")(.)(.)/\\1\\3\\2/' c/claim.json",
           "sed -i 's/\"unique\"/\"unsolvable\"/' c/claim.json",
           "sed -i -E 's/\"unique\"/\"multiple\"/; s/\\[(\"[1-9]+\")\\]/[\\1,\\1]/' c/claim.json",
           "unwed prove 11.............. --out d > /dev/null && mv d/[fp]* c",
           "echo '1 0' >> c/formula.cnf",
       }) {
    const Ran ran = after(tampering);
    EXPECT_EQ(ran.out, "rejected\n") << tampering;
    EXPECT_EQ(ran.status, 1);
  }
  // A true formula for a false claim: without its last given the puzzle has 14 solutions.
  EXPECT_THAT(after("sed -i 's/5361\",\"sol/536.\",\"sol/' c/claim.json && "
                    "sed -i '/^721 0$/d; s/^p cnf 729 12015/p cnf 729 12014/' c/formula.cnf")
                  .err,
              HasSubstr("does not follow"));
  EXPECT_EQ(after("echo '{' > c/claim.json").status, 2);
}

TEST_F(Laboratory, AnExternalSolverThatMisbehavesGivesNoVerdict) {
  for (const char* script :
       {"kill -SEGV $$", "echo rubbish", "yes | tr -d '\\n'",
        "echo s SATISFIABLE; echo v 1 2 3 0; exit 10", "echo s UNSATISFIABLE; exit 10",
        "echo s UNSATISFIABLE; kill -ABRT $$", "echo s SATISFIABLE; exit 10", "exit 20"}) {
    const Ran ran = with_solver(script);
    EXPECT_EQ(ran.out, "error\n") << script;
    EXPECT_EQ(ran.status, 4) << script;
  }
  EXPECT_EQ(with_solver("[[ -e model ]] || cadical -q \"$1\" > model; cat model", "count").out,
            "error\n");
}

TEST_F(Laboratory, AHangingExternalSolverIsEndedWithItsChildren) {
  const Ran ran = with_solver("sleep 600 & echo $! > child; wait", "solve", 2);
  EXPECT_EQ(ran.out, "unknown\n");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(out("for _ in {1..200}; do grep -qs '^State:.[SR]' /proc/$(cat child)/status || { echo "
                "gone; break; }; sleep 0.05; done"),
            "gone\n");
}

TEST_F(Laboratory, AnExternalCommandMeetsNoShell) {
  EXPECT_EQ(out("unwed check p.txt --command 'cadical -q -w {model} {}'"), "unique\n");
  EXPECT_EQ(run("unwed check p.txt --command 'true; touch ran'").status, 2);
  EXPECT_FALSE(std::filesystem::exists(path("ran")));
}

TEST_F(Laboratory, ASweepSkipsWhatMakesNoSenseAndSaysSo) {
  write("c.toml",
        "[[instances]]\ngenerate = 'holes'\norder = 2\n"
        "[[solvers]]\nsolver = 'cms'\nencoding = 'minimal'\ncell = ['alo', 'amo']\nbox = ['amo', "
        "'none']\n"
        "[[solvers]]\nsolver = 'external'\ncommand = ['false']\n");
  const Ran ran =
      run("unwed experiment run c.toml --out o > /dev/null && grep -oh '\"outcome\":\"[a-z]*' "
          "o/runs/* | cut -c 12-");
  EXPECT_EQ(ran.out, "solved\nskipped\ncrash\n");
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("skipped c.toml:8:"),
                                      HasSubstr("nothing constrains a box")));
}

TEST_F(Laboratory, ALostCertificateOrAContradictedVerdictFailsTheWhole) {
  EXPECT_EQ(run("unwed prove p.txt p.txt p.txt --out c > /dev/null; rm -r c/2; unwed verify c").out,
            "verified unique\nerror\nverified unique\n");
  write("c.toml",
        "[[instances]]\nfiles = 'p.txt'\n[[solvers]]\nsolver = ['dlx', 'external']\nencoding = "
        "'minimal'\ncommand = ['sh', '-c', 'echo s UNSATISFIABLE']\n");
  EXPECT_EQ(run("unwed experiment run c.toml --out o").status, 4);
  EXPECT_THAT(read("o/runs.csv"), HasSubstr(",wrong,unsolvable,"));
}

TEST_F(Laboratory, StatsAndPropagateHaveTheirFields) {
  const std::string stats = out("unwed encode --order 3 --stats --json");
  EXPECT_EQ(json_at(stats, "/families/box_amo/clauses"), "2916");
  EXPECT_EQ(json_at(stats, "/lengths/9"), "324");
  EXPECT_EQ(out("unwed propagate 11.............. 1............... 123434122143432."),
            "conflict\nstuck\nsolved\n");
  EXPECT_EQ(json_at(out("unwed propagate --json 123............."), "/fixed"), "4");
  EXPECT_EQ(run("unwed count p.txt --encoding extended,symmetry=on").status, 2);
}

}  // namespace
}  // namespace unwed
