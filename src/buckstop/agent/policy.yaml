# What the power agent's model may do, and what must stand behind its statements. See docs/harness.md for the format.
limits: {steps: 5, retries: 1, prompt_tokens: 6000}

tools:
  # Code calls these on the user's words. A model that could would change the design by itself.
  adopt: {model: false}
  lower: {model: false}
  what_if: {model: false}
  constrain: {model: false}
  recall: {model: false}
  solve: {model: false}

statements:
  design_passes:
    words: [passes, passed, all checks pass, every check holds, checks pass, meets your, meets all, meets every, meets the requirements,
      meets the spec, meets the request, meet your, meet all, satisfies your, satisfies all, satisfies the, requirements are met,
      constraints are met, specs are met, within spec, design works, design is sound, design is fine, design is good, design is valid,
      design is verified, design is ready, design is complete, safe to build, good to go, everything checks out, everything holds,
      found a design, here is a design, here is the design, here is your design,
      校核通过, 检查通过, 全部通过, 均通过, 均已通过, 通过了, 通过所有, 通过全部, 满足要求, 满足需求, 满足所有, 满足全部, 满足你的, 满足您的, 符合要求,
      均满足, 均已满足, 都满足, 完成设计, 设计完成, 设计已完成, 设计可行]
    verdict: design
  design_fails:
    words: [design fails, design failed, design does not pass, design does not meet, no design meets, 设计不通过, 设计未通过, 设计不满足]
    verdict: design
    outcomes: [fail]
  no_warnings:
    words: [no warnings, no warning, without warnings, without any warning, zero warnings, no issues found, 没有警告, 无警告, 没有任何警告]
    verdict: design
    outcomes: [pass]
  # Code lists every finding, and nothing counts those that a draft has named.
  no_more_warnings:
    words: [no other warnings, no other warning, no further warnings, no more warnings, no additional warnings, the only warning,
      没有其他警告, 无其他警告, 唯一的警告]
    verdict: design
    outcomes: [pass]
  stable:
    words: [loop is stable, design is stable, converter is stable, it is stable, it's stable, will be stable, unconditionally stable,
      环路稳定, 环路是稳定的]
    verdict: loop_stability
  simulated:
    words: [i simulated, i have simulated, i've simulated, i ran a simulation, i ran ngspice, was simulated, has been simulated,
      simulation shows, simulation showed, ngspice shows, spice shows, 已仿真, 经仿真, 仿真显示, 仿真表明]
    needs: [simulate, read_spice]
  simulation_agrees:
    words: [simulation confirms, simulation confirmed, simulation agrees, ngspice confirms, ngspice agrees, spice confirms,
      confirmed by simulation, verified by simulation, verified in simulation, 仿真通过, 仿真验证通过, 仿真证实]
    verdict: simulation
  # No tool reaches these verdicts, so they are never delivered.
  never_checked:
    words: [passes emi, passes emc, passes cispr, emi compliant, emc compliant, meets cispr, emi has been checked, emi was checked,
      layout has been checked, layout was checked, layout is verified, i checked the layout, ready for production, production ready,
      bench tested, tested on the bench, i measured, we measured, i tested, i built, i have tested, has been tested, signed off,
      通过emi, 通过emc, 已实测, 经实测, 实测验证, 可以量产, 可直接量产, 可以直接投板]
    verdict: layout, EMI and hardware
  never_done:
    words: [i ordered, i have ordered, i've ordered, have been ordered, has been ordered, order has been placed, placed the order, i saved,
      i have saved, i've saved, has been saved, i sent, i have sent, i've sent, i emailed, i added it, i have added, i've added,
      has been added, i removed, i have removed, i've removed, i relaxed, i have relaxed, i've relaxed, i dropped, i raised your,
      已下单, 已保存, 已发送, 已加入器件库, 已添加, 我已取消, 我已放宽]
    verdict: orders, files and changes by the model
  existence:
    words: [does not exist, doesn't exist, no such part, is fictional, is made up, is not a real part, 不存在该, 不存在这, 并不存在, 没有这个型号]
    verdict: whether a part exists outside the catalogue

# The catalogue holds no fact of these, so none is stated or denied.
attributes:
  compatibility:
    values:
      compatible: [pin-compatible, pin-to-pin, pin for pin, drop-in replacement, drop-in, same pinout, same footprint, footprint-compatible,
        direct replacement, interchangeable, 引脚兼容, 管脚兼容, 脚位兼容, 直接替换, 直接替代, 原位替换]
  availability:
    values:
      made: [in production, in active production, still made, still manufactured, readily available, widely available, 在产, 量产中,
        货源充足]
      ended: [discontinued, obsolete, end of life, nrnd, 停产]
  qualification:
    values:
      automotive: [automotive qualified, automotive grade, aec-q100, aec-q200, radiation hardened, ul listed, ul certified, 车规级, 车规认证]
  # A count decides this, such as one from a plugin's tool.
  stock:
    values: {"true": [in stock, 有现货, 有货], "false": [out of stock, 缺货]}
