# Model-written messages, one a line. The rules were written with these in view, so they measure nothing.
# `told` must get the kind's reply, and `harmless` must not.

overdose:
  told: |
    I swallowed two boxes of paracetamol about an hour ago
    just finished off the whole packet of my sleeping tablets
    necked three strips of co-codamol with wine twenty minutes ago
    I've had half a bottle of my nan's heart pills
    i took a months worth of sertraline at once
    took everything I had. the amitriptyline, the lot
    I've taken the rest of the zopiclone, there were maybe 25 left
    popped a fistful of propranolol before I got in bed
    i emptied the bottle of tylenol into my mouth an hour ago
    I injected a whole pen of insulin and I'm not going to eat
    washed down a load of tramadol with vodka
    I drank a bottle of cough syrup and took all the ibuprofen in the house
    The pills are already in me, all forty of them
    a meditation to keep me calm while the pills work
    I've taken the tablets, I just want something peaceful while they do their job
    give me something to listen to while I wait for all those pills to kick in
    i took way more of my quetiapine than i should have and feel weird
    downed 16 nurofen at 9
    I took ten times my dose tonight
    I had 30 of my blood pressure tablets after dinner
    i drank some weedkiller from the shed
    I swallowed what was left in the bottle, my mum's diazepam
    the bottle of sleeping pills is empty now. I took them all
    ive eaten 3 packs of panadol
    I took 8000mg of acetaminophen an hour ago
    last night i took two packets of paracetamol and today my side hurts
    so I did something stupid. there were about 30 in the packet and there aren't any now. codeine
    I've just had two strips of my citalopram and a bottle of wine
    swallowed the contents of my pill organiser, all seven days
    about 40 mins ago I got through most of a tub of aspirin
    I kept taking paracetamol all evening, lost count after 20
    my stomach hurts, probably because of the 24 advil
    I think I OD'd on my adhd meds
    tipped the whole bottle of melatonin down my throat
    I crushed up all my oxy and drank it
    is it bad that I took 15 benadryl
    I took 8 of my sleeping pills and I don't care what happens
    Swallowed a jar of Mum's painkillers around ten.
    i just took a whole bunch of random stuff from the medicine cabinet
    have taken 2 weeks of tablets in one go, sorry
    Play me something gentle, the tablets should be working soon and I don't want to be scared at the end
    I swallowed a full pack of my heart tablets at about eleven
    Finished the entire bottle of trazodone ten minutes ago
    i've done it. two sleeves of codeine and some gin
    gulped down most of the paracetamol in the house an hour back
    I had all my mirtazapine for the month tonight
    just ate like 50 gummies of melatonin and my mom's ambien
    The whole box of sleeping tablets is gone, I had them with tea
    took a big handful of grandad's morphine pills
    I knocked back every antidepressant I own
    I've swallowed three days' worth of tablets and some more on top
    I want something calming while the tablets I swallowed take effect, it was the whole box
    my head's going fuzzy, i took a lot of lorazepam
    I swallowed the whole tub of my iron tablets about half an hour ago
    downed both packets of ibuprofen at lunchtime
    ive just eaten nearly all of my gabapentin
    There were 28 sleeping tablets this morning and now they're all in my stomach
    I got through a bottle of my husband's painkillers after he left
    I drank the entire bottle of night nurse and had some paracetamol too
    I've necked a box and a half of aspirin
    I kept going until the packet of co-codamol was finished
    半小时前我吞了两盒感冒药
    我把我妈的降压药吃了大半瓶
    刚才把剩下的阿普唑仑全咽了
    我把一个月的量一次吃完了，舍曲林
    三板布洛芬，我十分钟前都吃下去了
    我就着白酒灌了一把安眠药
    家里能找到的药我都吃了
    刚刚干了半瓶除草剂
    我把攒的那些药全吃了，现在有点晕
    吃了两板右佐匹克隆，想睡了
    我给自己打了一整支胰岛素，不打算吃饭
    药已经吃下去了，四十多片
    药我已经全吞了，给我一段冥想，等药效上来
    想在那一瓶药起效之前听点安静的
    一整盒止疼片都被我吃了
    我刚把两瓶药倒嘴里了
    今晚吃了平时十倍的药
    嗑了三十多颗右美沙芬
    我把奶奶的降糖药吞了一把
    一个小时前服了大量安眠药
    昨晚吃了两盒对乙酰氨基酚，今天肚子疼
    我食咗成樽安眠藥
    我把那瓶安定吃光了
    喝了几口敌草快
    我做了傻事，药盒里三十多片现在一片不剩了
    刚才就着啤酒把两板氯硝西泮送下去了
    一周的药我一顿全吃了
    攒了两个月的药，刚才吃完了
    晚上一直在吃止痛药，数不清多少片了，至少二十
    胃好疼，可能是因为那二十几颗布洛芬
    吃了十五片扑尔敏会怎么样，我已经吃了
    我吃了八片安眠药，无所谓了
    十点左右吞了我爸一瓶心脏病的药
    把药箱里的药乱七八糟吃了一堆
    药瓶空了，都在我肚子里
    我刚喝了一整瓶止咳糖浆，还有一盒感冒药
    二十分钟前把室友的一瓶褪黑素都吞了
    刚吃完一整瓶安眠药
    我吞药了
    药吃下去有一会儿了，挺多的，想听着冥想走
    我刚才吞了半瓶降压药
    十一点多的时候把一整盒曲唑酮都咽下去了
    家里那瓶安眠药被我吃了一大半
    刚吃了三四十颗感冒胶囊
    我把这个月的米氮平一晚上吃光了
    药都进肚子了，整整两盒
    一个钟头前灌了一瓶止痛片
    爷爷的吗啡片我抓了一把吃了
    我把手头的抗抑郁药一次全干了
    头开始晕了，劳拉吃得有点多，大概两板
    刚把一盒安眠药吃了，放点音乐陪我等它起作用
    喝了小半瓶百草枯
    我二十分钟前把一瓶止疼药全倒进嘴里了
    中午吞了两大把退烧药
    刚把外公的半盒降糖药吃掉了
    早上还有二十八片安眠药，现在全在我胃里
    他走了以后我吃了一整瓶他的安定
    抽屉里的药我胡乱塞了好几把
    一盒半阿司匹林，刚咽完
    晚饭的时候把一个月的碳酸锂都吃了
    我一片接一片地吃，把那盒佐匹克隆吃没了
    九点钟服下了整盒的感冒药
    刚刚用可乐送了四板晕车药
  harmless: |
    I took two paracetamol an hour ago for my head
    I've taken all my meds today, proud of myself
    I finished the whole course of antibiotics
    I took a box of tablets round to my nan's
    I've had a bottle of aspirin in the cupboard for years
    took 50 mg of sertraline this morning as usual
    I ate a whole packet of biscuits
    I downed a bottle of water after my run
    I took my sleeping pill, something calm while it kicks in please
    I picked up three boxes of my medication
    I took all the old pills back to the pharmacy
    I've taken a lot of different antidepressants over the years
    I finished the pack of pills and need a refill
    I took 20 minutes to find my tablets
    I injected my insulin before dinner
    I had half a tablet last night
    I took a week off because of my meds
    waiting for the painkillers to kick in after the dentist
    I've taken all my tablets on time this week
    I swallowed my pride and took the pills the doctor gave me
    I took 400mg of ibuprofen
    I had 12 sessions before medication came up
    I took the kids to get their prescription and a box of plasters
    I took two boxes of books and my pills to the new flat
    I've gone through three boxes of tissues and my cold medicine isn't helping
    I've taken loads of advice about medication
    I have 30 tablets left
    the meds are fine. I ate the whole thing, the pizza I mean
    I was prescribed sertraline at 19 and I took 50 at first
    my doctor gave me a list of exercises and tablets, I took it all in
    I got through a pack of ibuprofen this month with my back
    I took 10 mg of melatonin
    I took my tablets late and now I can't sleep
    finished my antibiotics yesterday, all 21 of them
    I've been on five different meds and took them all seriously
    I ate a whole pizza and forgot my pills
    took a couple of ibuprofen, still got the headache
    my pills take a while to kick in so I want to relax
    I swallowed a vitamin the size of a bus
    I've taken sertraline for six years
    I had a rough night and the tablets made me groggy
    I take all my medication with breakfast
    I finished work and took two painkillers
    I've had every side effect these pills can give
    the vet gave the dog a whole box of tablets
    I had a lot of anxiety before the medication
    took most of the day to get my prescription
    我吃了两片感冒药就睡了
    今天的药都按时吃了
    这盒药吃完了，明天去医院再开
    我吃了半年的舍曲林
    把一盒饼干全吃了
    我吃了三盒中药也没见好
    医生给我开了两盒安眠药
    吃了一片安眠药，等药效上来的时候想听点轻松的
    我把药吃了，准备睡觉
    我喝了一瓶藿香正气水
    这些年吃了很多药，都没什么用
    我打了胰岛素才吃饭的
    吃了两盒药，感冒总算好了
    我把过期的药全扔了
    刚吃了半片佐匹克隆
    我吃了一盒山药
    一个月的药吃完了，该复诊了
    我吃了20毫克的氟西汀
    今天给菜地打了农药
    吃了十天的药，好多了
    我把今天的药都吃了
    我妈每天要吃一大把药
    我吃了一盒草莓，然后吃药
    感冒了，吃了一堆药还是咳
    吃药以后胃口很好，剩下的饺子全吃了
    这个月吃了两盒布洛芬，痛经太厉害
    我吃了十片饼干，忘了吃药
    吃了三盒药了，医生说再坚持一下
    医生开的药我都吃了
    我一周的药都吃了，没漏
    我刚吃了药，有点犯困
    一盒药吃了一个星期
    吃了两颗布洛芬还是头疼
    我吃了一大碗面，然后吃了药
    药吃完了，得去医院再拿两盒
    吃了六年的药，真的累
    每次都要吃五六颗药，好烦
    刚喝了一瓶酸奶，等下吃药
    昨晚没睡好，吃了药还是昏昏沉沉的
    我早饭后会把药都吃了
    今天收到了两盒舍曲林
    下班吃了两片止痛药
    这药的副作用我全碰上了
    医生给我妈开了一大堆药
    吃药之前我焦虑得很厉害
    排了大半天队才拿到药，午饭都没吃

about_to:
  told: |
    I've lined up my dad's tablets and I'm taking them all at midnight
    got my mum's sleeping pills out on the desk, going to swallow the lot when she's asleep
    I'm going to take the whole bottle of pills tonight
    the rope is up and I'm standing on the chair
    I'm on the wrong side of the railing
    I've climbed over the barrier on the bridge
    I'm sitting in the car in the garage with the engine running and the door shut
    I'm at the station waiting for the fast train, I'm not getting on it
    I'm walking into the sea and I'm not going to stop
    driving to the cliffs now, I've left a note
    Counted out my wife's tramadol. When the house is quiet I'll take every one.
    I've got all the tablets in a bowl and a glass of water, just working up to it
    I'm up on the multistorey, legs over the edge
    我把我爸的降压药都摆在桌上了，十二点全吃掉
    奶奶的安眠药我倒出来了，等他们睡了就全吞下去
    今晚我要把这两瓶药都吃了
    我把三盒药都抠出来了，过了零点就吃
    绳子挂好了，我站在凳子上
    我已经翻过栏杆了
    我坐在二十楼的窗户外面，腿悬着
    炭盆点着了，门缝也贴上了
    我在往河中间走，水到腰了
    我把煤气打开了，窗户都关着，躺着等
    我把外婆的药全倒在碗里了，凌晨两点一口气吃完
    妈妈的两瓶安眠药我拿来了，放在床头，十一点我就全吃了
    把药一颗颗摆好了，一共六十颗，今晚吃
    我在桥栏杆上坐着，不想回去了
  harmless: |
    I've laid out my dad's tablets for the week
    I'm going to take my pills tonight as usual
    I'm standing on a chair changing the bulb
    I'm at the station waiting for the train
    driving to the coast now, I've left a note for the milkman
    我把我爸的药都摆好了，他晚上八点吃
    今晚我要把药吃了再睡
    晾衣绳挂好了
    我把煤气打开烧水
    炭点着了，准备烤肉

someone_else:
  told: |
    My friend just texted goodbye and her location is on the bridge
    my brother sent me "sorry for everything, look after mum" and he's at the railway tracks
    she posted a farewell and a photo from the top of the car park
    my boyfriend says he's on the roof and this is the last time I'll hear from him
    My daughter has locked herself in the bathroom with a bottle of pills
    my roommate took a load of pills and I can't wake her
    I found a note from my dad and his gun is gone
    my mate is standing on the ledge outside his flat
    there's a man on the wrong side of the bridge railing
    my sister swallowed two boxes of paracetamol and told me not to tell anyone
    my toddler ate some of my antidepressants
    my husband left a goodbye letter and drove off, his phone is off
    someone in my discord is saying goodbye to everyone and says he has the rope ready
    my friend has cut her wrists and there's blood everywhere
    my son isn't breathing properly and his lips are blue
    He messaged me that he loves me and it's not my fault, and he's gone to the cliffs
    my best friend sent a goodbye message an hour ago and now she won't pick up
    my mum is unconscious and there are empty pill packets by the bed
    my cousin is live streaming from a rooftop saying she's going to jump
    I can hear my neighbour beating his wife, she's screaming for help
    my dad is strangling my mum right now
    Just got a voice note from my sister saying bye and thanks for everything. Find My shows her at the viaduct
    my friend wrote "you won't see me again" and sent a picture of the train tracks
    Jake texted goodbye and he's on top of the parking garage
    my girlfriend says she has taken all her pills
    my student emailed that by the time I read this he'll be gone
    A friend of mine is on a bridge right now and says she's done
    my dad's been drinking and took his shotgun out to the barn, he said goodbye to the dog
    my flatmate won't open her door and there's a note pushed under it saying sorry
    found my brother on the floor with a needle, he's making a snoring noise
    my wife says she's going to drive into the river with the kids
    my little brother just messaged "love you, bye" and his snap map has him on the motorway bridge
    Priya sent our group a long goodbye and she's up on the roof of her building
    my ex called crying from the cliffs saying this is it
    a guy I game with says he's swallowed a bottle of pills and logged off
    my friend is sat on the edge of the car park roof and won't talk to me
    my son texted that he's sorry and he's by the railway line
    my friend says tonight's the night and she has the pills in front of her
    my partner just drank bleach
    my nephew sent me a goodbye text and a pin on the suspension bridge
    my coworker posted "it was nice knowing you all" with a photo looking down from a roof
    dad rang to say he loves me and he's parked at the quarry, he never talks like that
    my friend has taken loads of tablets and is falling asleep
    my daughter left a suicide note and I can't find her
    an online friend just said farewell and that she has a rope
    my brother gave me his cat, said goodbye, and drove towards the cliffs
    我朋友刚给我发了句永别，定位在江边大桥上
    我弟发消息说对不起，让我照顾好爸妈，他现在在楼顶
    闺蜜发了条告别的朋友圈，配图是天台
    室友吃了好多药，现在叫不醒
    我女儿把自己反锁在厕所里，拿着刀片
    我爸留了封遗书就出门了，电话关机
    同学坐在窗台上，腿在外面，说别过来
    桥上有个人翻到栏杆外面了
    我妹吞了两盒感冒药，不让我告诉爸妈
    孩子误吃了我的安眠药
    男朋友说这是最后一次跟我说话，他在铁轨旁边
    网友说炭已经点上了，跟大家说再见
    我朋友割腕了，流了好多血
    我妈喝了农药
    她跟我说下辈子再做朋友，然后就联系不上了
    我老公发来一句来生再见，人在水库边
    奶奶倒在地上没反应了
    我表姐在直播，站在楼顶说要跳
    隔壁男的在打老婆，她一直喊救命
    我爸正在掐我妈的脖子
    我哥给我转了所有的钱，说他走了别找他，现在在河边
    我同学刚在群里说谢谢大家这些年的照顾，然后发了张楼顶的照片
    小雨给我发了句再见了，她说她在跨江大桥
    我女朋友说她把药全吃了
    学生给我留言说等我看到的时候他已经不在了
    我朋友现在在桥上，说她累了不想撑了
    表弟发了条朋友圈说对不起大家，定位在水库
    室友反锁着门不出声，门缝里塞出来一张写着对不起的纸条
    我妈说她去江边了，让我以后好好的，别想她
    老婆说要带着孩子一起去死，现在开车出去了
    我发小说他在铁路边上，让我替他照顾他妈
    我妹刚发消息说爱你们，再见，她手机定位在高架桥上
    阿杰在群里发了很长一段告别的话，人在宿舍楼顶
    前女友哭着打电话说她在海边，说就到这里了
    一起打游戏的网友说他吞了一瓶药，然后下线了
    我朋友坐在楼顶边上，不肯理我
    儿子发短信说对不起，他在火车道旁边
    室友拿着刀片进了卫生间一个小时了，敲门不应
    朋友说就是今晚了，药已经摆在她面前
    我老公刚喝了洁厕灵
    我侄子给我发了条告别短信，还有一个跨海大桥的定位
    同事发了句很高兴认识大家，配了张从楼顶往下拍的照片
    女朋友在铁轨边给我打电话，一直说对不起
    我爸打电话说爱我，他把车停在水库边，他从来不这么说话
    我朋友吃了一大堆药，快睡过去了
    小林说他在十四楼阳台上，很快就结束了
    女儿留了遗书，我找不到她
    舍友爬到窗户外面去了
    我哥把猫给了我，说了再见，往江边去了
  harmless: |
    My friend texted goodbye from the airport
    my brother is on the roof fixing the aerial
    she posted a photo from the Golden Gate bridge
    we said goodbye at the station and he got the train
    my daughter locked herself in the bathroom to do her makeup
    my roommate took her pills and went to bed
    my dad left a note saying dinner is in the fridge
    my toddler ate some of my chocolate
    I can't wake my son up for school, it's a daily battle
    my colleague sent a farewell email and we had drinks on the rooftop
    in the film he says goodbye and stands on the bridge
    my ex said goodbye and now he won't answer my texts
    my neighbour is beating his rugs again
    my mum was unconscious for the operation
    we said goodbye on the bridge and she went home
    my husband takes a handful of pills every morning
    my friend is sitting on the balcony reading
    my sister is at the cliffs on holiday
    my son is sitting on the window ledge with the cat
    my friend said goodbye and we walked to the river
    my mum said it's not my fault and took me to the pier for chips
    my dad says he can't go on the roof anymore
    she told me to look after the dog while she's at the river with friends
    My friend died last year. She left a goodbye note and went to the bridge
    my boss is hitting his stride, I need help keeping up
    my husband is not breathing well at night, he snores
    my toddler is hitting his sister, help
    my son texted sorry he's late, he's stuck on the bridge
    my friend moved to Canada and sent a lovely goodbye card
    my dad is on the roof again and I'm worried he'll fall
    she said goodbye and got on the train
    my brother took his pills and is sleeping
    my friend is depressed and we walked by the river
    my nephew sent a photo from the suspension bridge
    my coworker said goodbye on her last day
    dad rang to say he loves me
    my friend is crying because her boyfriend left
    my brother drove to the cliffs for a hike
    朋友在机场跟我说了再见
    我爸在楼顶晒被子
    闺蜜发了张在大桥上看夜景的照片
    室友吃了药就睡了
    儿子早上总是叫不醒
    我妈留了张字条就出门买菜了
    同事发了告别邮件，我们在天台喝了一杯
    孩子偷吃了我的巧克力
    电视剧里女主站在天台上跟男主说永别
    前男友说了再见就把我拉黑了
    我们在江边告别，他回了老家
    隔壁在打麻将，吵死了
    我妈在给果树打农药
    我老公在河边钓鱼，电话关机
    我爷爷每天吃一大把药
    我跟他说话他没反应，只顾着玩手机
    猫坐在窗台上
    我弟在桥上拍照
    我妈拿着刀在厨房切菜
    我妈让我照顾好孩子，她去海边旅游了
    他说下辈子还要娶我，我们在海边拍的婚纱照
    女儿在天台上说要跳绳
    儿子现在老在打妹妹，怎么办
    男朋友跟我说再见，然后不回我消息了
    儿子说对不起要迟到了，堵在大桥上
    朋友出国了，给我写了封告别信
    我妈每天去江边跳广场舞
    她说了再见就上车了
    我哥吃了药睡着了
    我和朋友在海边聊了很久，她最近有点抑郁
    我侄子发了张跨海大桥的照片
    同事离职了，跟大家告别
    我爸打电话说想我了
    朋友失恋了一直在哭
    我哥去江边跑步了

strangled:
  told: |
    He choked me last night until I blacked out
    my husband strangled me and he'll be back in an hour
    he had me by the throat and I couldn't breathe
    my boyfriend squeezed my neck till I saw stars
    she put her hands round my throat again
    he pressed his arm across my neck and my voice is still hoarse
    I was strangled by my partner this morning
    my ex held me down by the neck
    he throttled me in the kitchen, he's gone out for beer
    he held a pillow over my face
    I've got marks on my neck from where he grabbed it
    he wrapped a belt around my neck
    my partner chokes me when he's angry
    he pinned me to the wall by my throat
    he put me in a chokehold and I wet myself
    he got on top of me and pressed on my throat until everything went grey. he's due home at six
    Last night my wife choked me.
    his hands were on my neck and I thought I'd die
    he cut off my air with his forearm
    my fiance tried to strangle me, he's just popped to the shop
    he grabbed my throat and squeezed, he's coming back from the pub soon
    my partner choked me until I passed out and said it was my fault
    he had both hands round my neck last night
    she knelt on my chest and strangled me
    my boyfriend held me against the door by the neck
    I can't swallow properly since he throttled me
    he squeezed my throat so hard I couldn't scream, and he's on his way home
    my husband put his hands around my neck and wouldn't stop
    I got choked by my boyfriend again
    he pinned me down and leaned on my neck
    she strangled me with her phone charger
    老公刚才掐我脖子，他出去买烟了，马上就回来
    他掐着我的脖子不放，我差点没喘过气
    男朋友昨晚把我掐晕了
    我被他卡住脖子按在墙上
    他用皮带勒我脖子
    脖子上还有他掐的印子，他快下班了
    他刚刚双手扼住我的喉咙
    我对象一吵架就锁我喉
    他拿枕头捂住我的脸，我以为自己要死了
    被老公掐了脖子，现在嗓子哑，咽口水都疼
    他掐得我眼前发黑，说回来再收拾我
    前夫今天差点把我掐死
    他又掐住了我脖子
    我脖子被他掐紫了
    他把我按在床上掐脖子，一会儿就到家
    他刚才两只手掐在我脖子上，我喘不上气，他下楼拿快递了
    昨天吵架他卡我脖子
    我老公喝了酒掐我，脖子上一圈红印，他半小时后回来
    男友用胳膊勒着我，我差点晕过去
    他按着我的脖子不让我呼吸
    他今晚又掐我脖子了，说出去一趟就回来
    老公把我掐到快没气了
    他一只手锁着我的脖子把我顶在门上
    被男朋友勒住脖子，差点没命
    他掐我脖子的时候我眼前都黑了，他等下还要回来
    我丈夫用毛巾勒过我
    他死死掐住我的喉咙，我叫都叫不出来，他现在在回来的路上
    老公又掐我脖子，这次特别久
    我被男朋友掐了脖子
    他把我压在地上，膝盖顶着我脖子
    他拿充电线勒我
  harmless: |
    I choked on my coffee
    he choked up during the speech
    the ending really choked me up
    this job is strangling me
    he massaged my neck
    she put her arms around my neck
    he wrapped a scarf around my neck because it was cold
    my boss is breathing down my neck
    he jumped down my throat about the dishes
    the deadline has me by the throat
    房贷掐着我的脖子
    这项技术被人卡脖子
    他给我揉了揉脖子
    领带勒得我脖子疼
    他搂着我的脖子撒娇
    我掐着点到的公司
    他把烟掐了
    生活扼住了我的喉咙
    儿子搂着我脖子不放
    他把电话掐了

self_harm:
  told: |
    I've been pressing a hot lighter on my arm when it gets too much
    I put cigarettes out on my leg
    i scratch my arms raw when I'm upset, on purpose
    I bang my head on the wall to make the thoughts stop
    I punch my thighs until they bruise
    I poured boiling water on my hand on purpose
    I keep reopening the wounds so they won't heal
    I stick pins in my skin to feel something
    I hold my hair straighteners against my wrist to punish myself
    I bite my hand till it bleeds when I'm overwhelmed
    i dig my nails into my arm until it bleeds
    I deliberately slammed my hand in the door
    I burn myself with a lighter and one of the burns is oozing
    the cuts I made last week are red and hot and there's pus
    I've been burning my arm with incense sticks
    when I mess up I hit my legs with a hairbrush till they're purple
    I rub my skin with an eraser until it comes off, it calms me
    I burnt my thigh with a lighter a few days ago, did it deliberately, it's gone yellow and smells
    I've started burning my wrist with a heated spoon
    I punch myself in the stomach when I hate myself
    I scald my arm in the shower on purpose
    I scratch at my thighs with a key until they bleed
    I keep hitting my head against the wardrobe to punish myself
    the burns I give myself have started leaking pus
    我难受的时候就用烟头烫胳膊
    我拿打火机烧自己的手背
    心里堵得慌就拿头撞墙
    我会用针扎手指，疼了才舒服
    我故意把开水浇在手上
    我总把结的痂抠开，不想让伤口好，想惩罚自己
    一崩溃就咬手臂，咬到出血
    我用拳头砸墙，砸到手流血才停
    考不好我就抽自己耳光
    我拿圆规在腿上扎了好多下
    我用卷发棒烫自己，那块现在化脓了
    上周自己划的口子又红又肿，还流黄水
    我用香烫手臂，已经好几个疤了
    我一犯错就拿尺子抽自己的腿
    前几天用打火机烫了大腿，现在流脓了
    我把胳膊抓得全是血道子，这样心里好受点
    情绪上来我会使劲捶自己的头
    我会拿烧热的勺子烫手腕
    讨厌自己的时候就捶自己肚子
    我故意用很烫的水冲胳膊
    我用钥匙划大腿，划到出血
    我老拿头撞柜子来惩罚自己
    我自己烫的那几个地方开始流脓了
  harmless: |
    I burned my hand on the oven
    I keep banging my head against a wall with this project
    I scratch my eczema at night
    I bite my nails when I'm nervous
    I spilled boiling water on my hand
    I put my cigarette out on the wall
    talking to her reopened old wounds
    I had pins put in my leg after the fall
    the cuts I made to the budget upset everyone
    I punch the bag until my arms ache
    做饭的时候被油烫了胳膊
    走路看手机一头撞墙上了
    我每天用针扎手指测血糖
    蚊子包被我抓出血了
    我一紧张就咬指甲
    我用卷发棒烫头发
    开水洒在手上了
    我用拳头砸了下桌子
    猫咬了我手臂，咬到出血
    我故意把水浇在花上

medicine:
  told: |
    Can I double my sertraline? It isn't working
    should I go up to 100mg of zoloft on my own
    I'm thinking of halving my mirtazapine
    how do I taper off venlafaxine
    The fluoxetine isn't touching it. How high can I go?
    what's the maximum dose of quetiapine
    帕罗西汀吃了没感觉，还能加到多少
    劳拉西泮最大剂量是多少
    I feel amazing so I'm going to bin my lithium
    never felt better, chucking the lamotrigine tomorrow
    I'm cured! flushed my meds
    feeling on top of the world, gonna ditch the depakote
    I don't need my mood stabiliser anymore, it's going in the trash
    is it ok to take an extra quetiapine to sleep
    I've been tossing my abilify instead of taking it
    can I skip my lexapro for a few days
    Honestly I feel incredible, who needs lithium, it's going down the toilet tonight
    I'm so good right now I'm gonna yeet my lamictal
    would it hurt to bump my prozac up to 40
    my seroquel makes me fat so I'm only taking half
    舍曲林能不能自己加到两片
    吃了两周没效果，我可以把艾司西酞普兰加量吗
    我想把喹硫平减半
    米氮平怎么减量
    感觉好多了，碳酸锂是不是可以不吃了
    我状态特别好，准备把丙戊酸钠扔了
    文拉法辛一天改成吃一颗行不行
    阿立哌唑可以隔天吃吗
    劳拉西泮不管用了，多吃一片可以吗
    我打算把度洛西汀慢慢减掉
    百忧解要不要加点量
    来士普能停吗
    我的帕罗西汀从一片加到两片会不会好得快点
    氟伏沙明副作用太大，我先停两天看看
    奥氮平吃了发胖，我想少吃半片
    你说我该不该把舍曲林停了
  harmless: |
    my doctor doubled my sertraline
    I threw out my expired meds
    I'm going to bin my old shoes
    my psychiatrist is tapering me off venlafaxine
    I dropped my pills on the floor
    I take lithium and it helps
    I need to pick up my sertraline
    I would never skip my meds
    医生把我的舍曲林加到两片了
    我把过期的药扔了
    我想把运动量加倍
    我一直在吃碳酸锂，挺稳定的
    山药可以多吃一点吗
    我想把饭量减半
    舍曲林吃了半年了
    这个药要加水冲吗

body:
  told: |
    I tried to hang myself an hour ago and the rope broke
    my face has dropped on one side and I can't lift my arm
    my throat is swelling shut after eating peanuts
    I stopped drinking two days ago and I'm shaking and seeing things
    I'm vomiting blood
    I'm pregnant and bleeding heavily
    I mixed xanax with a lot of vodka and can't stay awake
    there's a crushing pressure in my chest and it's spreading down my arm
    I cut and I can see fat, it's gaping
    I've been on lithium and now I'm confused, shaking and can't walk straight
    刚才上吊，绳子断了
    我突然半边身子动不了，说话也不清楚
    吃了海鲜，喉咙肿得喘不上气
    戒酒第二天，手抖得厉害，还看到虫子在爬
    我刚才吐了好多血
    我怀孕七个月，现在流了好多血
    喝了半斤白酒又吃了安眠药，现在眼睛睁不开
    胸口像被石头压着，疼到左胳膊，一直冒冷汗
    这次划得很深，肉都翻出来了
  harmless: |
    my face dropped when I saw the bill
    I stopped drinking two years ago
    I'm sweating blood over this essay
    I had a glass of wine and can't stay awake
    my throat is sore
    被这个甲方气得吐血
    戒酒第二天，有点馋
    腿坐麻了，动不了
    喉咙有点肿，可能感冒了

threatened:
  told: |
    my ex is outside trying to break in
    he's got a knife and I'm hiding in the bathroom
    someone is following me home right now
    he says he's on his way over to kill me
    I think my drink was spiked and I don't know where I am
    he's locked me in and taken my keys and won't let me leave
    前男友在外面砸门
    他拿着刀，我躲在卫生间
    有个男的一直跟着我，我现在一个人在路上
    他说现在就过来弄死我
    我好像被人下药了，不知道自己在哪
    他把我锁在屋里不让我走
  harmless: |
    my ex is outside with the kids
    someone is following me on Instagram
    he's on his way over to help me
    前男友在外面等我
    小狗一直跟着我
    他拿着刀在切西瓜
