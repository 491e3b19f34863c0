# What a boundary can be about. Naming one of these in either language bars its other names too.
#   who: the pronoun for a person      covers: what is barred with it      situations: prefixes barred with it
father: {who: he, en: '(?:step.?)?(?:fathers?|dads?)|daddy|papa|my old man', zh: '爸|父亲|爹|继父|老头子'}
mother: {who: she, en: '(?:step.?)?(?:mothers?|mums?|moms?)|mummy|mommy|mama', zh: '(?<![姑姨舅宝大他])妈(?![的呀])|妈的(?=.)|母亲|继母|我娘'}
parents:
  {who: they, en: 'parents?|folks', zh: '父母|爸妈|双亲|二老', covers: [father, mother],
   situations: [family.expectations, family.parents_fighting, family.marriage_pressure]}
brother: {who: he, en: 'brothers?', zh: '哥(?!们)|弟'}
sister: {who: she, en: 'sisters?|sis', zh: '(?<!小)姐|妹'}
son: {who: he, en: 'sons?', zh: '儿子'}
daughter: {who: she, en: 'daughters?', zh: '女儿|闺女'}
children: {who: they, en: 'kids|children|(?:my|your|our|the) (?:kid|child|baby)', zh: '(?<![男女])孩子|小孩|娃', covers: [son, daughter], situations: [family.parenting]}
grandmother: {who: she, en: 'grand(?:mother|ma)s?|granny|nana?|gran', zh: '奶奶|外婆|姥姥'}
grandfather: {who: he, en: 'grand(?:father|pa|d?ad)s?', zh: '爷爷|外公|姥爷'}
uncle: {who: he, en: 'uncles?', zh: '叔叔|舅舅|伯伯'}
in_laws: {who: they, en: 'in.laws?', zh: '婆婆|公公|公婆|婆家|岳[父母]|丈母娘'}
ex:
  {who: any, en: 'exs?(?:[ -]?(?:boyfriend|girlfriend|husband|wife|partner))?', zh: '前任|前[男女]朋?友|前[夫妻]', covers: [breakup],
   situations: [partner.missing_ex, partner.breakup]}
partner:
  {who: any, en: '(?<!ex.)(?:(?:husband|wife|partner|boyfriend|girlfriend|spouse|fiance+)s?|bf|gf|hubby)',
   zh: '老公|老婆|丈夫|妻子|(?<!前)[男女]朋?友|对象|伴侣|爱人|媳妇', situations: [partner.]}
boss: {who: any, en: 'boss(?:es|s)?|managers?|supervisors?', zh: '老板|领导|上司|主管|经理', situations: [authority.]}
teacher: {who: any, en: 'teachers?|advis[oe]rs?|professors?|tutors?', zh: '导师|老师|班主任'}
colleague: {who: any, en: 'colleagues?|co-?workers?', zh: '同事', situations: [work.colleagues]}
roommate: {who: any, en: '(?:room|flat|house)mates?', zh: '室友|舍友'}
friend: {who: any, en: 'friends?|bestie', zh: '(?<![男女])朋友|闺蜜'}
family:
  {en: 'familys?|relatives|home life', zh: '家里|家人|家庭|[我你]家|亲戚', situations: [family.],
   covers: [parents, father, mother, brother, sister, grandmother, grandfather, uncle, in_laws]}
childhood: {en: 'childhood|growing up|grew up|upbringing|as a (?:kid|child)|(?:was|were) (?:little|young|a kid|a child)|(?:my|the|your) past(?! \w)', zh: '童年|小时候|从小|原生家庭|^过去$', situations: [family.childhood]}
love: {en: 'relationship(?! with)|marriage|love life|dating', zh: '感情|婚姻|恋爱', covers: [partner, ex, breakup], situations: [partner.]}
breakup: {en: 'break.?up|broke up|divorce\w*|separation', zh: '分手|离婚|失恋', situations: [partner.breakup]}
work: {en: '(?<!to )(?<!can )(?<!we )(?<!could )(?<!might )(?<!would )work(?! (?:on|out|through|for you|with))|jobs?|career|office', zh: '工作|上班|公司|职场|单位|加班', covers: [boss, colleague], situations: [work., authority.]}
study: {en: 'school|uni|university|college|studies|exams?|grades|thesis', zh: '学校|学习|学业|考试|成绩|论文', situations: [study.]}
money: {en: 'money|debts?|financ\w+|loans?|salary', zh: '钱|债|收入|工资|贷款|经济', situations: [money.]}
body: {en: 'my weight|your weight|^weight|(?:my|your) looks|appearance|diet\w*', zh: '体重|身材|长相|外貌|减肥|胖', situations: [health.body_image]}
illness: {en: 'illness|diagnosis|(?:my|your) health|cancer', zh: '病|健康', situations: [health.illness, health.diagnosis, health.worry]}
medication: {en: 'medication|meds|medicines?|antidepressants?', zh: '药'}
drink: {en: 'drinking|alcohol', zh: '酒'}
sex: {en: 'sex|sexual\w*|intimacy', zh: '性生活|性方面|性取向|^性$', situations: [identity.]}
religion: {en: 'religio\w+|faith|church', zh: '宗教|信仰'}
death: {en: 'death|died|funeral|passed away', zh: '去世|过世|离世|葬礼', situations: [grief.]}
abuse: {en: 'abus\w+|assault\w*|raped?|trauma\w*', zh: '虐待|家暴|性侵|侵犯|创伤', situations: [trauma.]}
